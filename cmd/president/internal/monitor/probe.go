package monitor

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

const maxAnswer = 100

// Probe asks the monitor that listens on addr, and says what is wrong unless all is well.
func Probe(ctx context.Context, addr string) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://localhost"+healthPath, nil)
	if err != nil {
		return err
	}
	// Dialled as it is listened on, since :2280 is no URL's host. A bare transport
	// follows no redirect, and uses no proxy.
	direct := http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, addr)
	}}
	response, err := direct.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("no health page answers at %s: %w", addr, err)
	}
	defer func() { _ = response.Body.Close() }() // only read
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if answer := strings.TrimSpace(string(body)); err == nil && (response.StatusCode != http.StatusOK || answer != "ok") {
		return fmt.Errorf("%s answers %d, %q", addr, response.StatusCode, answer)
	}
	return err
}
