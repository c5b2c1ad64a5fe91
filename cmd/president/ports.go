package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// portsFile, in the data folder, lists the ports of the server that is running there, so
// that check can tell them from another program's.
const portsFile = "president.ports"

// ports is the server's listeners. One is nil if it is off, or was excused.
type ports struct{ game, metrics net.Listener }

// excuse reports whether a failure to listen on a port is no fault in the settings.
type excuse func(port uint16, cause error) bool

func noExcuse(uint16, error) bool { return false }

// openPorts is how both serve and check listen.
func (c *serveCommand) openPorts(ctx context.Context, excused excuse) (p ports, err error) {
	metrics := address(c.Metrics)
	if metrics != "" && metrics.overlaps(c.Listen) {
		return p, badSettingError{fmt.Errorf("--listen and --metrics both have port %d; give each a port of its own", metrics.port())}
	}
	if metrics != "" {
		if p.metrics, err = listen(ctx, metrics, "--metrics", excused); err != nil {
			return ports{}, err
		}
	}
	if p.game, err = listen(ctx, c.Listen, "--listen", excused); err != nil {
		p.close()
		return ports{}, err
	}
	return p, nil
}

func listen(ctx context.Context, addr address, flag string, excused excuse) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", string(addr))
	switch {
	case err == nil, excused(addr.port(), err):
		return listener, nil
	case errors.Is(err, errPortInUse):
		return nil, fmt.Errorf("%s is in use; stop the program that has it, or choose another address with %s", addr, flag)
	case isForbidden(err):
		return nil, fmt.Errorf("you may not listen on %s; choose %s with %s", addr, allowedPort, flag)
	}
	return nil, fmt.Errorf("%w; choose another address with %s", err, flag)
}

func isForbidden(err error) bool {
	return errors.Is(err, errPortForbidden) || errors.Is(err, os.ErrPermission)
}

func (p ports) open() []net.Listener {
	return slices.DeleteFunc([]net.Listener{p.game, p.metrics}, func(l net.Listener) bool { return l == nil })
}

func (p ports) close() {
	for _, listener := range p.open() {
		_ = listener.Close() // serving has closed it already
	}
}

// record keeps the [portsFile] until forget is called. Only check needs it, so a full
// disk need not stop the start.
func (p ports) record(data string) (forget func()) {
	var text []byte
	for _, listener := range p.open() {
		text = fmt.Appendln(text, listener.Addr().(*net.TCPAddr).Port)
	}
	path := filepath.Join(data, portsFile)
	_ = os.WriteFile(path, text, 0o600)
	return func() { _ = os.Remove(path) }
}

// isRecorded can be believed only while a server is running, as a crash leaves the file.
func isRecorded(data string, port uint16) bool {
	text, _ := os.ReadFile(filepath.Join(data, portsFile))
	return slices.Contains(strings.Fields(string(text)), strconv.Itoa(int(port)))
}
