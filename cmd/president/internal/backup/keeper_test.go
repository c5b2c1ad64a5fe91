package backup

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/server"
)

const day = 24 * time.Hour

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, []byte(text), 0o600))
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	var got []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the folder holds\n%q\nwant\n%q", got, want)
	}
}

// machine has a disk that fills halfway through a copy. Its clock starts with the year 2000.
type machine struct {
	data, backups string
	full          atomic.Bool
}

func onMachine(t *testing.T, test func(*testing.T, *machine)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		put(t, data, server.HostKeyFile, "key")
		test(t, &machine{data: data, backups: filepath.Join(data, folderName)})
	})
}

func (m *machine) copyDatabase(_ context.Context, file string) error {
	if err := os.WriteFile(file, []byte("rounds"), 0o600); err != nil || !m.full.Load() {
		return err
	}
	return &os.PathError{Op: "write", Path: file, Err: syscall.ENOSPC}
}

func (m *machine) start(schedule Schedule) (*Keeper, func()) {
	k := NewKeeper(Source{m.data, m.copyDatabase}, schedule, slog.New(slog.DiscardHandler))
	stop := k.Start(context.Background())
	synctest.Wait()
	return k, stop
}

func (m *machine) runFor(d time.Duration, schedule Schedule) {
	_, stop := m.start(schedule)
	time.Sleep(d)
	stop()
}

func TestAMachineThatIsOnlyOnInTheEveningMissesNoDay(t *testing.T) {
	onMachine(t, func(t *testing.T, m *machine) {
		want := []string{"mine.tar", "auto-1999-01-01T00-00-00Z.tar.gz", "auto-1999-01-01T00-00-00.5Z.tar", "auto-old.tar"}
		for _, name := range want {
			put(t, m.backups, name, "the host's own")
		}
		put(t, m.backups, draftsPrefix+"1/archive", "left by a crash")
		put(t, m.backups, "auto-2030-01-01T00-00-00Z.tar", "from a wrong clock")
		for date := 1; date <= 9; date++ {
			time.Sleep(time.Until(time.Date(2000, 1, date, 22-date, 0, 0, 0, time.UTC))) // earlier each day
			m.runFor(10*time.Minute, Schedule{day, 7})
			m.runFor(10*time.Minute, Schedule{day, 7})
			if date > 2 {
				want = append(want, fmt.Sprintf("auto-2000-01-0%dT%d-00-00Z.tar", date, 22-date))
			}
		}
		wantFiles(t, m.backups, want...)
	})
}

func TestAFullDiskLeavesTheOldBackupAndNoHalfFile(t *testing.T) {
	onMachine(t, func(t *testing.T, m *machine) {
		k, stop := m.start(Schedule{time.Hour, 1})
		defer stop()
		m.full.Store(true)
		time.Sleep(time.Hour + time.Minute)
		wantFiles(t, m.backups, "auto-2000-01-01T00-00-00Z.tar")
		if got := k.Status(); !strings.HasPrefix(got, "failing") || !strings.Contains(got, syscall.ENOSPC.Error()) {
			t.Errorf("the status is %q, want the failure and its cause", got)
		}

		m.full.Store(false)
		time.Sleep(retryAfter)
		wantFiles(t, m.backups, "auto-2000-01-01T01-15-00Z.tar")
		if got, want := k.Status(), "1 kept, the latest from 2000-01-01 01:15 UTC"; got != want {
			t.Errorf("the status is %q, want %q", got, want)
		}
	})
}

func TestTurningBackupsOffRemovesNone(t *testing.T) {
	onMachine(t, func(t *testing.T, m *machine) {
		m.runFor(0, Schedule{day, 7})
		m.runFor(2*day, Schedule{day, 0})
		m.runFor(2*day, Schedule{0, 7})
		wantFiles(t, m.backups, "auto-2000-01-01T00-00-00Z.tar")
	})
}

func TestAnIncompleteBackupPushesOutNoWholeOne(t *testing.T) {
	onMachine(t, func(t *testing.T, m *machine) {
		m.runFor(0, Schedule{day, 1})
		time.Sleep(day)
		k := NewKeeper(Source{m.data, func(ctx context.Context, file string) error {
			check(t, m.copyDatabase(ctx, file))
			return lobby.IncompleteCopyError{Rounds: 3, Played: 10}
		}}, Schedule{day, 1}, slog.New(slog.DiscardHandler))
		k.step(t.Context())
		wantFiles(t, m.backups, "auto-2000-01-01T00-00-00Z.tar")
		if !k.Failing() || !strings.Contains(k.Status(), "7 of 10 rounds") {
			t.Errorf("the status is %q, want a failure with what the copy lacked", k.Status())
		}
	})
}
