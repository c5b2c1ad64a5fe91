package table

import "president/engine"

// entrant is who a seat was dealt to, and how much of the round they have played.
type entrant struct {
	Player      PlayerID `json:"player,omitempty"` // empty for a bot
	Name        string   `json:"name"`
	Own         int      `json:"own,omitempty"`        // moves that they made themselves
	AutoPasses  int      `json:"autoPasses,omitempty"` // moves that are neither theirs nor missed (7.5, 7.6)
	Settled     bool     `json:"settled,omitempty"`    // their Placing has been reported
	WentOut     bool     `json:"wentOut,omitempty"`    // and then left, so the place is still theirs
	Removed     bool     `json:"removed,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"` // by a restart, and not back since
	Away        bool     `json:"away,omitempty"`        // at the deal
	Doubtful    bool     `json:"doubtful,omitempty"`    // at the deal they had missed their last turn, or were awaited
	Hinted      bool     `json:"hinted,omitempty"`
}

// counts reports whether the round is the player's own (8.19).
func (e entrant) counts() bool { return !e.Away && !e.Interrupted && (!e.Doubtful || e.Own > 0) }

// entrantAt is the entrant that a seat makes at a deal.
func entrantAt(s *seat) entrant {
	if s.owner == nil {
		return entrant{Name: s.bot}
	}
	return entrant{Player: s.owner.ID, Name: s.owner.Name, Away: s.isAway(), Doubtful: s.timeouts > 0 || !s.owner.connected()}
}

// Owners is who has each seat now; empty for a bot.
func (t *Table) Owners() []PlayerID {
	return convert(t.seats, func(s *seat) PlayerID { return entrantAt(s).Player })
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

// depart notes that a seat's player leaves a round.
func (t *Table) depart(at engine.Seat, how Departure) {
	switch e := &t.lineup[at]; {
	case t.isOut(at):
		e.WentOut = true
	case how == Chose:
		e.Doubtful = false // they are there after all
		t.settle(at)
	case how == Removed:
		e.Removed = true
	case how == Excused:
		e.Settled = true
	}
}
