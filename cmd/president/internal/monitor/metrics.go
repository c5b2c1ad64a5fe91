package monitor

import (
	"fmt"
	"net/http"
	"runtime"
	"runtime/metrics"

	"president/lobby"
)

// kind is a metric's type in Prometheus.
type kind string

const (
	gauge   kind = "gauge"
	counter kind = "counter"
)

// metrics writes Prometheus's text format.
func (m *Monitor) metrics(w http.ResponseWriter, s lobby.Status) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	for _, metric := range []struct {
		name, labels string
		kind         kind
		help         string
		value        int64
	}{
		{"build_info", fmt.Sprintf("{version=%q}", m.Version), gauge, "The version that is running.", 1},
		{"start_time_seconds", "", gauge, "When the server started, in Unix time.", s.Started.Unix()},
		{"saving", "", gauge, "1 while saving works, and 0 while it fails.", oneIf(s.Saving)},
		{"backups_failing", "", gauge, "1 from a failed automatic backup until one works, and otherwise 0.", oneIf(m.BackupsFailing())},
		{"players_connected", "", gauge, "Players who are connected.", int64(s.Connected)},
		{"tables", "", gauge, "Open tables.", int64(s.Tables)},
		{"profiles", "", gauge, "Players on record.", int64(s.Profiles)},
		{"bans", "", gauge, "Bans in force.", int64(s.Bans)},
		{"rounds_total", "", counter, "Rounds ever recorded.", int64(s.Rounds)},
		{"memory_bytes", "", gauge, "Memory that the Go runtime holds.", memoryHeld()},
		{"goroutines", "", gauge, "Goroutines that exist.", int64(runtime.NumGoroutine())},
	} {
		_, _ = fmt.Fprintf(w, "# HELP %[1]s %[2]s\n# TYPE %[1]s %[3]s\n%[1]s%[4]s %[5]d\n", // fails only if the client is gone
			"president_"+metric.name, metric.help, metric.kind, metric.labels, metric.value)
	}
}

func oneIf(is bool) int64 {
	if is {
		return 1
	}
	return 0
}

// memoryHeld does without [runtime.ReadMemStats], which would stop every table.
func memoryHeld() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
