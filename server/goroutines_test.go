package server

import (
	"context"
	"fmt"
	"regexp"
	"runtime/pprof"
	"strconv"
	"strings"
	"testing"
	"time"

	"president/server/internal/sshtest"
)

// labelled counts the goroutines that have a label, which they get from whoever started them.
func labelled(t *testing.T, label string) (count int) {
	var profile strings.Builder
	must(t, pprof.Lookup("goroutine").WriteTo(&profile, 1))
	for _, match := range regexp.MustCompile(`(?m)^(\d+) @.*\n# labels: .*`+label).FindAllStringSubmatch(profile.String(), -1) {
		n, err := strconv.Atoi(match[1])
		must(t, err)
		count += n
	}
	return count
}

// Each has a stack, which costs memory and lengthens every collection.
func TestAScreenKeepsFewGoroutines(t *testing.T) {
	t.Parallel()
	const players, each = 10, 12
	var s *testServer
	pprof.Do(t.Context(), pprof.Labels("test", t.Name()), func(context.Context) { s = startServer(t) })
	shared := labelled(t, t.Name()) + players - 1 // with room for any that are yet to start
	for i := range players {
		s.play(fmt.Sprint("player", i), sshtest.Options{}).AwaitText(welcome)
	}
	deadline := time.Now().Add(10 * time.Second)
	count := labelled(t, t.Name())
	for count > players*each+shared && time.Now().Before(deadline) { // some are just ending
		count = labelled(t, t.Name())
	}
	if count < players || count > players*each+shared {
		t.Errorf("%d players have %d goroutines, want at most %d each", players, count, each)
	}
}
