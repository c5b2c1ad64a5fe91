package table

import (
	"testing"
	"time"
)

func TestLongPausesEndTogetherAndNeverEarly(t *testing.T) {
	const ms = time.Millisecond
	start := time.UnixMilli(10)
	for pause, want := range map[time.Duration]time.Duration{0: 0, 200 * ms: 200 * ms, 891 * ms: 915 * ms, 915 * ms: 915 * ms, 916 * ms: 940 * ms} {
		if got := endOf(start, pause).Sub(start); got != want {
			t.Errorf("a pause of %s lasts %s, want %s", pause, got, want)
		}
	}
}
