package lobby

import (
	"fmt"
	"testing"
	"time"

	"president/engine"
	"president/table"
)

// filled is the code of a table that has been dealt, with this many people at it.
func filled(t *testing.T, l *Lobby, setup table.Setup, people int) string {
	t.Helper()
	name := fmt.Sprint("host", l.opened)
	host := keyed(t, l, name)
	check(t, host.Do(SetUp{Setup: setup}))
	for i := 1; i < people; i++ {
		check(t, keyed(t, l, fmt.Sprint(name, "-friend", i)).Do(Join{Table: host.code()}))
	}
	check(t, host.Act(table.Deal{}))
	return host.code()
}

func TestQuickPlayPicks_8_9(t *testing.T) {
	for _, tc := range []struct {
		name   string
		people []int
		want   int
	}{
		{"the most humans with a bot seat", []int{1, 3, 2, 4}, 1},
		{"a bot seat before an empty queue", []int{4, 1}, 1},
		{"else the shortest queue", []int{6, 5, 7}, 1},
	} {
		t.Run(tc.name, func(t *testing.T) {
			inLobby(t, func(t *testing.T, l *Lobby) {
				var codes []string
				for _, people := range tc.people {
					codes = append(codes, filled(t, l, l.defaults(), people))
				}
				ann := keyed(t, l, "ann")
				if check(t, ann.Do(QuickPlay{})); ann.code() != codes[tc.want] {
					t.Errorf("went to %s of %v", ann.code(), codes)
				}
			})
		})
	}
}

func TestQuickPlayIgnoresPrivateTablesAndOtherRules_8_9(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		classic, err := engine.ParseRules("classic")
		check(t, err)
		filled(t, l, table.Setup{Rules: classic}, 1)
		filled(t, l, table.Setup{Rules: engine.DefaultRules(), Private: true}, 1)
		ann := keyed(t, l, "ann")
		if check(t, ann.Do(QuickPlay{})); ann.look().Table.Phase != table.Gathering {
			t.Errorf("joined %+v, want a new table", ann.look().Table)
		}
	})
}

func TestQuickPlayOpensTablesAsPeopleCome_8_9(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		first := filled(t, l, l.defaults(), 5) // the fifth came by code
		var clients []*client
		for i := range 9 {
			clients = append(clients, keyed(t, l, fmt.Sprint("q", i)))
			check(t, clients[i].Do(QuickPlay{}))
		}
		seated := 0
		for _, c := range clients {
			if v := c.look().Table; v.You != engine.NoSeat && string(v.Code) != first {
				seated++
			}
		}
		queue := l.rooms[table.Code(first)].table.View("").Queue
		if seated < 4 || queue[0].Name != "host0-friend4" {
			t.Errorf("%d got seats at new tables, and the first queue is %v", seated, queue)
		}
	})
}

func TestAutoPassMovesWithAQueueToItsNewTable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		first := filled(t, l, l.defaults(), 4)
		var moved []*client
		for i := range 4 {
			moved = append(moved, keyed(t, l, fmt.Sprint("q", i)))
			check(t, moved[i].Do(AutoPass{On: true}), moved[i].Do(QuickPlay{}))
		}
		if moved[0].code() == first {
			t.Fatal("the queue has not moved")
		}
		for forced := false; !forced; pass(10 * time.Millisecond) {
			for _, c := range moved[:3] { // the last one's own arrival moved them
				v := c.look().Table
				if forced = v.Passing || v.Round.Turn == v.You && len(v.Round.Legal) == 1 && v.Round.Legal[0].IsPass(); forced {
					if !v.Passing {
						t.Error("the table waits for a forced pass")
					}
					break
				}
				check(t, c.act())
			}
		}
	})
}
