package main

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"president/server"
)

// address is a host and port to listen on.
type address string

func (a *address) UnmarshalText(text []byte) error {
	_, port, err := net.SplitHostPort(string(text))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is no address and port; write it like :2222 or 127.0.0.1:2222", text)
	}
	*a = address(text)
	return nil
}

func (a address) port() uint16 {
	_, text, _ := net.SplitHostPort(string(a)) // checked as it was read
	port, _ := strconv.ParseUint(text, 10, 16)
	return uint16(port)
}

// overlaps reports whether two addresses have the same port, and not each on an IP address of its own.
func (a address) overlaps(b address) bool {
	x, errX := netip.ParseAddrPort(string(a))
	y, errY := netip.ParseAddrPort(string(b))
	apart := errX == nil && errY == nil && x != y && !x.Addr().IsUnspecified() && !y.Addr().IsUnspecified()
	return a.port() == b.port() && a.port() != 0 && !apart
}

// network is a range of addresses, or a single one.
type network netip.Prefix

func (n *network) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(typed)
	if addr, notAddr := netip.ParseAddr(typed); notAddr == nil {
		prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	if err != nil || prefix.Addr().Is4In6() {
		return fmt.Errorf("%q is no address or network; write it like 127.0.0.1 or 10.0.0.0/24", text)
	}
	*n = network(prefix.Masked())
	return nil
}

func networks(typed []network) server.Networks {
	var all server.Networks
	for _, n := range typed {
		all = append(all, netip.Prefix(n))
	}
	return all
}

// wait is a duration that is not negative.
type wait time.Duration

func (w *wait) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	if err != nil || d < 0 {
		return fmt.Errorf("%q is no time to wait; write it like 15s, 2m or 0", text)
	}
	*w = wait(d)
	return nil
}

// pace is a factor from 0 to maxPace.
type pace float64

const maxPace = 100

func (p *pace) UnmarshalText(text []byte) error {
	if f, err := strconv.ParseFloat(string(text), 64); err == nil && 0 <= f && f <= maxPace {
		*p = pace(f)
		return nil
	}
	return fmt.Errorf("%q is not a number from 0 to %d", text, maxPace)
}

// count is a whole number from 1 up.
type count int

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 1 {
		return fmt.Errorf("%q is not a whole number from 1 up", text)
	}
	*c = count(n)
	return nil
}

// limit is the most that there may be of something, or 0 for any number.
type limit int

func (l *limit) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 0 {
		return fmt.Errorf("%q is not a whole number from 0 up", text)
	}
	*l = limit(n)
	return nil
}
