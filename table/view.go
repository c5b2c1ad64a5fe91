package table

import (
	"time"

	"president/engine"
)

// View is what one person may know of a table. It never changes.
type View struct {
	Setup
	Code     Code
	Timing   Timing
	Phase    Phase
	Rounds   int // deals so far, across games: the number of this round
	Position Position

	Seats    []SeatView  // in turn order
	Queue    []Queued    // front first
	Watchers int         // those who are connected
	You      engine.Seat // NoSeat while queuing or watching
	Place    int         // your place in the queue, from 1; else 0

	// Round is what you know of the round. While gathering it is empty; for a
	// player who is away it has nothing legal and nothing to give.
	Round engine.View

	// The running clock began at Since and ends at Deadline, which is zero when
	// none runs: on a bot's turn, without a limit, or while results wait (8.8).
	Since, Deadline time.Time

	// While results show, Seats has the new points with the old seats and ranks.
	// Round.Finish gives the new ranks, and Rules.SeatOf their seats.
	Winner    engine.Seat // of the game, or NoSeat
	Handovers []Handover  // as they stand now
}

// SeatView is what everyone knows of a seat.
type SeatView struct {
	Name   string
	Bot    bool // no human owns it
	Away   bool // one does, and a bot plays it
	Rank   engine.Rank
	Cards  int
	Points int
}

// Queued is someone in the queue.
type Queued struct {
	Name string
	Away bool // disconnected, so not counted as waiting (8.7)
}

// View is what a player may know now. Anyone without a seat sees no hand.
func (t *Table) View(id PlayerID) View {
	v := View{
		Setup: t.config.Setup, Code: t.config.Code, Timing: t.config.Timing,
		Phase: t.phase(), Rounds: t.rounds, Position: t.position,
		Seats: make([]SeatView, len(t.seats)), Watchers: len(present(t.watchers)), You: t.seatOf(id),
		Since: t.since, Deadline: t.clock().at, Winner: t.winner,
	}
	v.Round = engine.View{Rules: v.Rules, Seat: v.You, Turn: engine.NoSeat, Counts: make([]int, len(t.seats))}
	if t.round != nil {
		v.Round = t.round.View(v.You)
	}
	if v.You != engine.NoSeat && t.seats[v.You].isAway() {
		v.Round.Legal, v.Round.Give = nil, 0
	}
	for i, s := range t.seats {
		v.Seats[i] = SeatView{s.name(), s.owner == nil, s.isAway(), s.rank, v.Round.Counts[i], s.points}
	}
	for i, p := range t.queue {
		v.Queue = append(v.Queue, Queued{p.Name, !p.connected()})
		if p.ID == id {
			v.Place = i + 1
		}
	}
	if v.Phase == Between {
		v.Handovers = t.handovers(later(t.now, t.resultsEnd()))
	}
	return v
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Summary is a table as the lobby lists it.
type Summary struct {
	Setup
	Code     Code
	Rounds   int      // 0 while gathering
	Humans   []string // the names of those seated
	Waiting  int
	Free     int // bot seats that nobody is waiting for (8.9)
	Watchers int
}

// Summary is the table as it is at a given time.
func (t *Table) Summary(now time.Time) Summary {
	s := Summary{
		Setup: t.config.Setup, Code: t.config.Code, Rounds: t.rounds,
		Waiting: len(t.waiting()), Watchers: len(present(t.watchers)),
	}
	s.Free = max(0, len(t.openSeats(now))-s.Waiting)
	for _, seat := range t.seats {
		if seat.owner != nil {
			s.Humans = append(s.Humans, seat.name())
		}
	}
	return s
}
