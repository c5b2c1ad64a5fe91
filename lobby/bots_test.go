package lobby

import (
	"testing"

	"president/lobby/internal/think"
	"president/table"
)

func TestNobodyIsRatedAgainstExpertsWhoCouldNotThink_9_7(t *testing.T) {
	for _, tc := range []struct {
		words   string
		workers int
		want    table.Cause
	}{
		{"bots=expert", 0, table.BotsRushed},
		{"bots=expert pace=fast", 1, table.ByPlace}, // a short pause waits for the search
		{"bots=regular", 0, table.ByPlace},
	} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			l.pool = think.NewPool(tc.workers)
			ann := keyed(t, l, "ann")
			setUp(t, ann, "german "+tc.words)
			check(t, ann.Act(table.Deal{}))
			playRounds(t, 1, ann)
			if row := ann.ledger(t, "")[0]; row.Cause != tc.want || (row.Change == 0) != (tc.want == table.BotsRushed) {
				t.Errorf("%s with %d workers: the rating moved by %d, for the cause %s", tc.words, tc.workers, row.Change, row.Cause)
			}
		})
	}
}
