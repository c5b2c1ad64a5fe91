package narrate

import (
	"president/engine"
	"president/table/narrate/english"
)

// consequence is one thing that a move can bring about.
type consequence struct {
	follows func(engine.Rules, engine.Step) bool
	tell    func(Cast, engine.Step) telling
}

// telling is the wordings of a consequence. Any may be left out.
type telling struct {
	verb   string // replaces "played"
	clause Line   // continues the move's line in the log

	long, short string // the pile's caption

	aside  string // ends the move's own spoken sentence
	spoken string // a sentence after that one

	note     string // in brackets after the move in a record
	noteLast bool   // after the move's other notes

	marked              engine.Seat // another player, beside whom the mark shows
	longMark, shortMark Line
}

// consequences is all that a move can bring about, in the order of telling.
// The first with a caption gets the pile's. No front end knows of any of them,
// so a new house rule needs only an entry here.
var consequences = []consequence{
	{
		func(_ engine.Rules, s engine.Step) bool { return s.Flew },
		func(c Cast, s engine.Step) telling {
			return telling{verb: "flew", long: c.Who(s.Seat) + " flew!", short: "Flight!", aside: "a flight", note: "flies"}
		},
	},
	{
		func(r engine.Rules, s engine.Step) bool { return s.Taker == engine.NoSeat && duelOn(r, topAfter(s)) },
		func(Cast, engine.Step) telling { return telling{long: "Joker duel!", short: "Duel!"} },
	},
	{
		func(r engine.Rules, s engine.Step) bool { return duelOn(r, s.On.Top) && !s.Play.IsPass() },
		func(c Cast, s engine.Step) telling {
			return telling{long: c.Who(s.Seat) + " won the duel", short: "Duel won"}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool { return s.Place != engine.NoRank },
		func(c Cast, s engine.Step) telling {
			return telling{
				clause: Good.text(" and went out " + ordinal(s.Place)),
				spoken: c.does(s.Seat, "finish") + " as " + c.title(s.Place) + ".",
				note:   "out", noteLast: true,
			}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool { return s.Skipped != engine.NoSeat },
		func(c Cast, s engine.Step) telling {
			skipped := c.Who(s.Skipped) + " got skipped"
			return telling{
				clause: Accent.text(". " + skipped),
				long:   skipped, short: "Skip!",
				spoken: c.does(s.Skipped, "miss") + " a turn.",
				note:   "skips " + c.Names[s.Skipped],
				marked: s.Skipped, longMark: Bad.text("skipped"), shortMark: Bad.text("skip"),
			}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool { return s.Cleared },
		func(c Cast, s engine.Step) telling {
			return telling{
				clause: Accent.text(". Pile cleared"),
				long:   c.Who(s.Seat) + " cleared it", short: "Cleared",
				spoken: "The pile is cleared.",
				note:   "clears",
			}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool { return s.Taker != engine.NoSeat },
		func(c Cast, s engine.Step) telling {
			t := telling{spoken: c.does(s.Taker, "take") + " the trick."}
			if !s.Cleared { // the log has no room for both
				t.clause = Plain.text(". " + c.Who(s.Taker) + " took the trick")
			}
			return t
		},
	},
}

// tellings is what a move brought about.
func (c Cast) tellings(step engine.Step) []telling {
	var all []telling
	for _, q := range consequences {
		if q.follows(c.Rules, step) {
			all = append(all, q.tell(c, step))
		}
	}
	return all
}

// duelOn reports whether a top play is a black joker that only the colour one answers (5.5).
func duelOn(rules engine.Rules, top engine.Play) bool {
	return rules.Jokers == engine.TrumpJokers && top.Value == engine.Joker
}

func topAfter(step engine.Step) engine.Play {
	if step.Play.IsPass() {
		return step.On.Top
	}
	return step.Play
}

func ordinal(place engine.Rank) string { return english.Ordinal(int(place) + 1) }
