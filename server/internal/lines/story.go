package lines

import (
	"slices"

	"president/engine"
	"president/table"
	"president/table/narrate/english"
)

// progress is how much of a round has been told.
type progress struct{ round, swaps, steps int }

// follow tells the round up to the newest view, however many views were skipped.
func (n *narrator) follow() {
	v := n.table
	dealt := v.Rounds > n.heard.round
	if dealt {
		rank := engine.NoRank
		if v.You != engine.NoSeat {
			rank = v.Seats[v.You].Rank
		}
		n.tellDeal(v.Rounds, v.Rules.Title(rank))
	}
	swapped := n.tellSwaps(castOf(v), v.Round)
	if (dealt || swapped) && v.You != engine.NoSeat {
		n.describeHand()
	}
	n.tellSteps(castOf(v), v.Round)
}

func (n *narrator) tellDeal(round int, title string) {
	n.heard, n.prompt = progress{round: round}, ""
	n.say("Round %d.", round)
	if title != "" {
		n.say("Your rank is %s.", title)
	}
}

func ownSwaps(swaps []engine.Swap, you engine.Seat) []engine.Swap {
	return slices.DeleteFunc(slices.Clone(swaps), func(s engine.Swap) bool { return s.From != you && s.To != you })
}

// tellSwaps reports whether the listener's hand has changed.
func (n *narrator) tellSwaps(c cast, round engine.View) bool {
	swaps := ownSwaps(round.Swaps, c.you)
	news := swaps[min(n.heard.swaps, len(swaps)):]
	for _, s := range news {
		if s.From == c.you {
			n.say("You give %s %s.", c.names[s.To], cardWords(round.Rules, s.Cards))
		} else {
			n.say("%s gives you %s.", c.names[s.From], cardWords(round.Rules, s.Cards))
		}
	}
	n.heard.swaps += len(news)
	return len(news) > 0
}

func (n *narrator) tellSteps(c cast, round engine.View) {
	for ; n.heard.steps < len(round.Steps); n.heard.steps++ {
		n.tellStep(c, round.Rules, round.Steps[n.heard.steps])
		n.prompt = ""
	}
}

func (n *narrator) tellStep(c cast, rules engine.Rules, step engine.Step) {
	switch {
	case step.Play.IsPass():
		n.say("%s.", c.does(step.Seat, "pass"))
	case step.Flew:
		n.say("%s %s, a flight.", c.does(step.Seat, "play"), playWords(rules, step.Play))
	default:
		n.say("%s %s.", c.does(step.Seat, "play"), playWords(rules, step.Play))
	}
	if step.Place != engine.NoRank {
		n.say("%s as %s.", c.does(step.Seat, "finish"), rules.Title(step.Place))
	}
	if step.Skipped != engine.NoSeat {
		n.say("%s a turn.", c.does(step.Skipped, "miss"))
	}
	if step.Taker != engine.NoSeat {
		n.say("%s the trick.", c.does(step.Taker, "take"))
	}
}

// result tells a round's end. The next may be dealt before any view shows the last
// moves, so they are taken from the record.
func (n *narrator) result(r table.Result) {
	record := r.Record
	c := cast{record.Players, engine.Seat(slices.Index(record.Players, n.name))}
	if n.table != nil && n.table.Rounds == r.Round {
		c = castOf(n.table)
	} else {
		n.tellDeal(r.Round, "")
	}
	if round, err := record.Replay(len(record.Moves)); err == nil { // a table's own record is legal
		whole := round.View(engine.NoSeat)
		n.tellSwaps(c, whole)
		n.tellSteps(c, whole)
	}

	n.say("Round %d is over.", r.Round)
	for place, seat := range record.Finish {
		n.say("%s: %s, with %s.", record.Rules.Title(engine.Rank(place)), c.subject(seat), english.Plural(r.Points[seat], "point"))
	}
	if r.Winner != engine.NoSeat {
		n.say("%s the game.", c.does(r.Winner, "win"))
	}
	if c.you != engine.NoSeat && r.Ratings[c.you].Rated {
		n.tellRating(r.Ratings[c.you])
	}
}

func (n *narrator) tellRating(c table.RatingChange) {
	if c.Absent {
		n.say("You were away for most of the round, so it counts as last place.")
	}
	rating := "Your rating"
	if c.Provisional {
		rating = "Your provisional rating"
	}
	switch {
	case c.After > c.Before:
		n.say("%s rises by %d to %d.", rating, c.After-c.Before, c.After)
	case c.After < c.Before:
		n.say("%s falls by %d to %d.", rating, c.Before-c.After, c.After)
	default:
		n.say("%s stays at %d.", rating, c.After)
	}
}
