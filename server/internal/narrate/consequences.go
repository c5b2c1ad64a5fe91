package narrate

import (
	"strings"

	"president/engine"
	"president/engine/english"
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
		has(engine.Revolts),
		func(_ Cast, s engine.Step) telling {
			name, note := "Revolution!", "revolution"
			if s.On.Revolution {
				name, note = "Counter-revolution!", "counter-revolution"
			}
			return telling{
				clause: Accent.text(". " + strings.TrimSuffix(name, "!")),
				long:   name, short: name,
				spoken: name + " Now " + strongestIs(orderAfter(s)) + ".",
				note:   note,
			}
		},
	},
	{
		has(engine.FellsPresident),
		func(c Cast, _ engine.Step) telling {
			president := c.Rules.SeatOf(0)
			return telling{long: "The " + c.title(0) + " fell!", short: c.Who(president) + " fell!"}
		},
	},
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
		func(r engine.Rules, s engine.Step) bool { return !r.EqualSkips && !s.Flew && matches(s) },
		func(Cast, engine.Step) telling { return telling{verb: "matched", aside: "a match", note: "match"} },
	},
	{
		has(engine.FinishesFoul),
		func(c Cast, s engine.Step) telling {
			return telling{
				clause: Bad.text(" and fouled out " + ordinal(s.Place)),
				long:   c.Who(s.Seat) + " fouled out", short: "Foul!",
				spoken: "Going out on " + foulCard(c.Rules, s) + " is a foul. " + c.does(s.Seat, "take") + " the worst free place, as " + c.title(s.Place) + ".",
				note:   "foul finish", noteLast: true,
			}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool {
			return s.Place != engine.NoRank && !s.Effects.Has(engine.FinishesFoul)
		},
		func(c Cast, s engine.Step) telling {
			return telling{
				clause: Good.text(" and went out " + ordinal(s.Place)),
				spoken: c.does(s.Seat, "finish") + " as " + c.title(s.Place) + ".",
				note:   "out", noteLast: true,
			}
		},
	},
	{
		has(engine.FellsPresident), // its caption comes earlier
		func(c Cast, _ engine.Step) telling {
			president := c.Rules.SeatOf(0)
			return telling{
				clause: Bad.text(". " + c.Who(president) + " fell"),
				spoken: "A " + c.title(0) + " who does not come first falls. " + c.does(president, "take") + " the worst free place.",
				note:   c.Names[president] + " falls", noteLast: true,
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
		has(engine.JackReverses),
		func(_ Cast, s engine.Step) telling {
			return telling{
				clause: Accent.text(". Jack back"),
				long:   "Jack back!", short: "Jack back!",
				spoken: "The jack turns the order: for this trick, " + strongestIs(orderAfter(s)) + ".",
				note:   "jack back",
			}
		},
	},
	{
		has(engine.Locks),
		func(_ Cast, s engine.Step) telling {
			suits := s.Play.Suits()
			return telling{
				clause: Accent.text(". Locked to " + pipsOf(suits)),
				spoken: "That locks the trick to " + suits.String() + ".",
				note:   "locks",
			}
		},
	},
	{
		has(engine.ForcesMatch),
		func(Cast, engine.Step) telling {
			return telling{clause: Accent.text(". Match or pass"), spoken: "The next player must match or pass."}
		},
	},
	{
		func(_ engine.Rules, s engine.Step) bool { return s.On.MustMatch && s.Play.IsPass() },
		func(Cast, engine.Step) telling {
			return telling{clause: Muted.text(" on the match"), aside: "missing only this turn", note: "no match"}
		},
	},
	clearing(engine.BeatsJoker, "3♠ beats the joker", "3♠ wins", "The 3 of spades beats the joker, and clears the pile.", "beats the joker"),
	clearing(engine.EightClears, "Eight cuts", "8 cuts", "The 8 cuts the trick short.", "8 cuts"),
	clearing(engine.QuadsClear, "Four of a kind", "Four!", "Four of a kind clears the pile.", "four of a kind"),
	{
		func(_ engine.Rules, s engine.Step) bool {
			return s.Cleared && !s.Effects.Has(engine.BeatsJoker|engine.EightClears|engine.QuadsClear)
		},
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

func has(effect engine.Effects) func(engine.Rules, engine.Step) bool {
	return func(_ engine.Rules, s engine.Step) bool { return s.Effects.Has(effect) }
}

// clearing is a house rule that ends the trick. A flight that does so is told as a flight.
func clearing(effect engine.Effects, long, short, spoken, note string) consequence {
	return consequence{
		func(_ engine.Rules, s engine.Step) bool { return s.Effects.Has(effect) && !s.Flew },
		func(Cast, engine.Step) telling {
			return telling{clause: Accent.text(". " + long), long: long, short: short, spoken: spoken, note: note}
		},
	}
}

// matches reports whether a move is a set of the value and number that it answers (10.1).
func matches(s engine.Step) bool {
	return s.On.Open() && !s.Play.IsRun() && s.Play.Value == s.On.Top.Value && s.Play.Count == s.On.Top.Count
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
