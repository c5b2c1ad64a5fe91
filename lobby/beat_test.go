package lobby

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestLongWaitsEndTogetherAndNeverEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		time.Sleep(10 * ms)
		for wait, want := range map[time.Duration]time.Duration{
			-ms: -ms, 0: 0, 200 * ms: 200 * ms, 891 * ms: 915 * ms, 900 * ms: 915 * ms, 915 * ms: 915 * ms, 916 * ms: 940 * ms,
		} {
			if got := OnBeat(wait); got != want {
				t.Errorf("a wait of %s became %s, want %s", wait, got, want)
			}
		}
	})
}
