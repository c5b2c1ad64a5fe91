package engine

// Event is one thing that a move brought about, and whom it concerns.
type Event struct {
	Name  string // its words are under [told] in the catalogue
	Seats SeatSet
}

// event is something that a move can bring about. They are told in their order.
type event struct {
	order    int
	name     string
	about    func(Rules, Step) SeatSet
	happened func(Rules, Step) bool
}

// events starts with those that belong to no one rule.
var events = []event{
	{80, "out", mover, func(_ Rules, s Step) bool { return goesOut(s) }},
	{100, "skip", skipped, func(_ Rules, s Step) bool { return s.Skipped != 0 }},
	{180, "cleared", mover, func(_ Rules, s Step) bool { return s.Cleared && !s.Effects.Has(Clearing) }},
	{190, "taken", taker, func(_ Rules, s Step) bool { return s.Taker != NoSeat }},
}

func mover(_ Rules, s Step) SeatSet   { return only(s.Seat) }
func taker(_ Rules, s Step) SeatSet   { return only(s.Taker) }
func skipped(_ Rules, s Step) SeatSet { return s.Skipped }
func topRank(Rules, Step) SeatSet     { return only(presidentsSeat) }

// Events is what a move brought about, in the order of telling.
func (r *Rules) Events(s Step) (all []Event) {
	for _, e := range events {
		if e.happened(*r, s) {
			all = append(all, Event{e.name, e.about(*r, s)})
		}
	}
	return all
}

// Top is the play that lay on top after the move.
func (s *Step) Top() Play {
	if s.Play.IsPass() {
		return s.On.Top
	}
	return s.Play
}
