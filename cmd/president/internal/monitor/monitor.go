// Package monitor answers health checks and Prometheus over HTTP. All that it is given
// is counts, so it cannot name a player. docs/hosting.md describes it for hosts.
package monitor

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"president/lobby"
)

const (
	healthPath     = "/healthz"
	timeout        = 5 * time.Second
	maxConnections = 64
	maxHeaderBytes = 8 << 10
	freshFor       = time.Second // so that no rate of requests keeps the lobby's lock busy
)

// Monitor is what there is to watch.
type Monitor struct {
	Status         func() lobby.Status
	BackupsFailing func() bool
	Version        string
	Log            *slog.Logger

	mu     sync.Mutex
	latest lobby.Status
	taken  time.Time

	connections atomic.Int32
}

// Start answers on listener until stop is called.
func (m *Monitor) Start(listener net.Listener) (stop func()) {
	pages := http.NewServeMux()
	pages.HandleFunc("GET "+healthPath, m.page(m.health))
	pages.HandleFunc("GET /metrics", m.page(m.metrics))
	server := &http.Server{
		Handler: pages, ReadTimeout: timeout, WriteTimeout: timeout, MaxHeaderBytes: maxHeaderBytes,
		ConnState: m.count, ErrorLog: slog.NewLogLogger(m.Log.Handler(), slog.LevelWarn),
	}
	server.SetKeepAlivesEnabled(false)
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			m.Log.Error("metrics have stopped; play goes on", "error", err)
		}
	})
	return func() {
		_ = server.Close() // nothing is lost with the listener
		serving.Wait()
	}
}

// count closes a connection that is one too many.
func (m *Monitor) count(conn net.Conn, state http.ConnState) {
	if state == http.StateClosed {
		m.connections.Add(-1)
	}
	if state == http.StateNew && m.connections.Add(1) > maxConnections {
		_ = conn.Close()
	}
}

func (m *Monitor) status() lobby.Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.taken) >= freshFor {
		m.latest, m.taken = m.Status(), time.Now()
	}
	return m.latest
}

func (m *Monitor) page(write func(http.ResponseWriter, lobby.Status)) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if status := m.status(); status.Started.IsZero() { // the lobby has closed
			http.Error(w, "the server is stopping", http.StatusServiceUnavailable)
		} else {
			write(w, status)
		}
	}
}

func (m *Monitor) health(w http.ResponseWriter, status lobby.Status) {
	if !status.Saving {
		http.Error(w, "saving is failing; the log says why", http.StatusServiceUnavailable)
		return
	}
	if m.BackupsFailing() {
		http.Error(w, "backups are failing; the log says why", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n") // fails only if the client is gone
}
