package main

import (
	"fmt"
	"net"
	"strconv"
	"time"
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
