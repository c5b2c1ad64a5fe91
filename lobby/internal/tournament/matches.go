package tournament

import (
	"slices"
	"time"

	"president/engine"
	"president/table"
)

type (
	// RoundOver is the end of a round at a table, which is numbered from 0. Places has those
	// whose own round it was.
	RoundOver struct {
		Table  int
		Round  int
		Places map[table.PlayerID]engine.Rank
	}
	// TableOver says that a table has closed.
	TableOver struct{ Table int }
	// Tick carries out whatever is due.
	Tick struct{}
)

func (Tick) apply(*Tournament) error { return nil }

func (t *Tournament) underWay() bool { return t.Stage != Gather && t.Stage != Over }

// Playing reports whether its tables are open.
func (t *Tournament) Playing() bool { return t.Stage == Match || t.Stage == Final }

func (t *Tournament) tableOf(n Number) int {
	return slices.IndexFunc(t.Tables, func(at Table) bool { return slices.Contains(at.People, n) })
}

func (t *Tournament) inPlay(n Number) bool {
	at := t.tableOf(n)
	return t.Playing() && at >= 0 && !t.Tables[at].Done
}

// TableOf is the table at which a player has a seat in the match in play, or in a break in
// the next. It is -1 if they have none.
func (t *Tournament) TableOf(id table.PlayerID) int {
	if p := t.find(id); p != nil {
		return t.tableOf(p.Number)
	}
	return -1
}

// Roster is who starts at a table.
func (t *Tournament) Roster(at int) []table.Player {
	var roster []table.Player
	for _, n := range t.Tables[at].People {
		p := t.numbered(n)
		roster = append(roster, table.Player{ID: p.ID, Name: p.Name, Guest: p.Guest})
	}
	return roster
}

// TablesFor is how many tables it may need from now on, with so many players more.
func (t *Tournament) TablesFor(more int) int {
	switch {
	case t.Stage == Over:
		return 0
	case t.Stage == Final || t.Match == t.Format.Matches:
		return max(1, len(t.Tables))
	}
	return max(len(t.Tables), tablesFor(t.count(Person.takesPart)+more, t.Format.Setup.Rules.Seats))
}

func (c RoundOver) apply(t *Tournament) error {
	if !t.Playing() || c.Round <= t.Tables[c.Table].Rounds {
		return nil
	}
	t.Tables[c.Table].Rounds = c.Round
	rules := t.Format.MatchSetup().Rules
	for _, n := range t.Tables[c.Table].People {
		p := t.numbered(n)
		place, own := c.Places[p.ID]
		switch {
		case t.Stage == Final && own:
			p.FinalPoints, p.FinalPlace = p.FinalPoints+rules.Points(place), place
		case t.Stage == Final:
			p.FinalPlace = engine.MaxSeats
		case own:
			p.add(place, rules.Points(place))
		default:
			p.Away++
		}
	}
	return nil
}

func (c TableOver) apply(t *Tournament) error {
	if t.Playing() {
		t.Tables[c.Table].Done = true
	}
	return nil
}

// moveOn goes to the next stage once this one is over.
func (t *Tournament) moveOn() {
	abandoned := t.Deserted() && t.underWay() && !t.now.Before(t.deserted.Add(longestDeserted))
	done := t.Playing() && !slices.ContainsFunc(t.Tables, func(at Table) bool { return !at.Done })
	switch {
	case t.Stage == Over:
	case abandoned, t.count(Person.takesPart) == 0, done && (t.Stage == Final || t.Match == t.Format.Matches && !t.Format.Final):
		t.end()
	case done:
		t.Stage, t.since = Break, t.now
		t.draw()
	}
	if t.Stage != Break {
		return
	}
	switch ends := t.breakEnds(); {
	case !ends.IsZero() && !ends.After(t.now):
		t.beginMatch()
	case t.fits():
		t.redraw = time.Time{}
	case t.redraw.IsZero():
		t.redraw = t.now.Add(redrawAfter)
	case !t.redraw.After(t.now):
		t.draw()
	}
}

// breakEnds is zero unless a break is running.
func (t *Tournament) breakEnds() time.Time {
	switch {
	case t.Stage != Break || t.Halted():
		return time.Time{}
	case !slices.ContainsFunc(t.next(), func(p Person) bool { return !p.ready }):
		return t.now
	}
	return t.since.Add(t.Format.Setup.Options.Paced(t.timing, breakLength))
}

// next is who plays the next match: all who are there, or in the final the best of them.
func (t *Tournament) next() []Person {
	if t.Match < t.Format.Matches {
		return slices.DeleteFunc(slices.Clone(t.People), func(p Person) bool { return !t.isThere(p) })
	}
	there := slices.DeleteFunc(t.ranked(), func(p Person) bool { return !t.isThere(p) })
	return there[:min(len(there), t.Format.Setup.Rules.Seats)]
}

// fits reports whether the seating to come has just those who are to play.
func (t *Tournament) fits() bool {
	seated := map[Number]bool{}
	for _, at := range t.Tables {
		for _, n := range at.People {
			seated[n] = true
		}
	}
	next := t.next()
	return len(next) == len(seated) && !slices.ContainsFunc(next, func(p Person) bool { return !seated[p.Number] })
}

func (t *Tournament) draw() {
	t.Tables, t.redraw = seat(t.next(), t.Format.Setup.Rules.Seats, t.rng), time.Time{}
}

func (t *Tournament) beginMatch() {
	if !t.fits() {
		t.draw()
	}
	t.redraw, t.effects.Deal = time.Time{}, true
	if t.Stage = Final; t.Match < t.Format.Matches {
		t.Stage = Match
		t.Match++
	}
	for i := range t.People {
		p := &t.People[i]
		switch at := t.tableOf(p.Number); {
		case at < 0:
		case t.Stage == Final:
			p.Finalist = true
		default:
			p.meet(p.Number, t.Tables[at].People, t.Format.Setup.Rules.Seats)
		}
		p.ready = false
	}
}

func (t *Tournament) end() {
	t.Stage, t.PausedBy, t.Tables, t.redraw, t.effects.Ended = Over, "", nil, time.Time{}, true
}
