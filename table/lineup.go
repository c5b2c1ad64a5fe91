package table

import (
	"slices"
	"time"

	"president/engine"
)

// entrant is who a seat was dealt to, and how much of the round they have played.
type entrant struct {
	Player      PlayerID `json:"player,omitempty"` // empty for a bot
	Name        string   `json:"name"`
	Own         int      `json:"own,omitempty"`         // moves that they made themselves
	AutoPasses  int      `json:"autoPasses,omitempty"`  // moves that are neither theirs nor missed (7.5, 7.6)
	Settled     bool     `json:"settled,omitempty"`     // their Placing has been reported
	WentOut     bool     `json:"wentOut,omitempty"`     // and then left, so the place is still theirs
	Removed     bool     `json:"removed,omitempty"`     // by the host, so the rest of their round is a bot's
	Interrupted bool     `json:"interrupted,omitempty"` // by a restart or a pause, and not back since
	Away        bool     `json:"away,omitempty"`        // at the deal
	Doubtful    bool     `json:"doubtful,omitempty"`    // at the deal they may not have been there
	Hinted      bool     `json:"hinted,omitempty"`
	Rushed      bool     `json:"rushed,omitempty"` // a bot's search fell short while they held cards (9.7)

	// What others have done to their round (9.6).
	Unwarned bool `json:"unwarned,omitempty"` // it was stopped or set going, and they have not moved since
	Excused  bool `json:"excused,omitempty"`  // its terms came late, or it was held up: they are free to leave it
	Spared   bool `json:"spared,omitempty"`   // either way, a move has been made for them, so it is not rated
	waited   time.Duration
}

// counts reports whether the round is the player's own (8.19).
func (e entrant) counts() bool {
	return !e.Away && !e.Interrupted && !e.Removed && (!e.Doubtful || e.Own > 0)
}

// onLeaving is an entrant who chooses to leave, which shows that they are there and have
// seen the table. A pause that is still on remains someone else's.
func (e entrant) onLeaving(paused bool) entrant {
	e.Doubtful, e.Unwarned = false, e.Unwarned && paused
	return e
}

// entrantAt is the entrant that a seat makes at a deal.
func (t *Table) entrantAt(s *seat) entrant {
	if s.owner == nil {
		return entrant{Name: s.bot}
	}
	return entrant{
		Player: s.owner.ID, Name: s.owner.Name, Away: s.isAway(), Doubtful: s.timeouts > 0 || !s.owner.connected(),
		Excused: t.now.Before(s.owner.newTerms.Add(timeToSee)),
	}
}

// Owners is who has each seat now; empty for a bot.
func (t *Table) Owners() []PlayerID {
	return convert(t.seats, func(s *seat) PlayerID { return s.player().ID })
}

// DealtTo is the humans that this round was dealt to, by seat; empty for a bot.
func (t *Table) DealtTo() []PlayerID {
	players := make([]PlayerID, len(t.lineup))
	for at, e := range t.lineup {
		players[at] = e.Player
	}
	return players
}

func (t *Table) dealtNames() []string {
	names := make([]string, len(t.lineup))
	for at, e := range t.lineup {
		names[at] = e.Name
	}
	return names
}

// isOut reports whether a seat has its place in this round.
func (t *Table) isOut(at engine.Seat) bool { return t.round.Place(at) != engine.NoRank }

// noteRush marks those whose place a search that fell short could still change.
func (t *Table) noteRush() {
	for at := range t.lineup {
		if e := &t.lineup[at]; e.Player != "" && !t.isOut(engine.Seat(at)) {
			e.Rushed = true
		}
	}
}

// depart notes that a seat's player leaves a round.
func (t *Table) depart(at engine.Seat, how Departure) {
	switch e := &t.lineup[at]; {
	case t.isOut(at):
		e.WentOut = true
	case how == Chose:
		*e = e.onLeaving(t.paused())
		t.settle(at)
	case how == Removed:
		e.Removed = true
	case how == Excused:
		e.Settled = true
	}
}

// isAbsent reports whether a bot or the clock has made most of a seat's moves. A foul or a
// fall has cost the worst free place already, and a fall can come after one move.
func (t *Table) isAbsent(at engine.Seat) bool {
	e, view, moves := t.lineup[at], t.round.View(engine.NoSeat), 0
	for _, step := range view.Steps {
		if step.Seat == at {
			moves++
		}
	}
	return e.Player != "" && !slices.Contains(view.Demoted, at) && 2*e.Own < moves-e.AutoPasses
}
