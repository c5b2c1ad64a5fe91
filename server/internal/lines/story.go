package lines

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/table"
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
		n.tellDeal(v.Rounds, gameProgress(v), v.Title(rank))
	}
	swapped := n.tellSwaps(n.styled().CastOf(v), v.Round)
	if (dealt || swapped) && v.You != engine.NoSeat && !n.promptHasHand() {
		n.describeHand()
	}
	n.tellSteps(n.styled().CastOf(v), v.Round)
}

func (n *narrator) tellDeal(round int, ofGame, title message.Message) {
	n.heard, n.prompt = progress{round: round}, ""
	n.say(message.Sentences(roundNumber(round), ofGame))
	if !title.IsZero() {
		n.say(message.New("text-table.rank").With("title", title))
	}
}

func ownSwaps(swaps []engine.Swap, you engine.Seat) []engine.Swap {
	return slices.DeleteFunc(slices.Clone(swaps), func(s engine.Swap) bool { return s.From != you && s.To != you })
}

// tellSwaps reports whether the listener's hand has changed.
func (n *narrator) tellSwaps(c narrate.Cast, round engine.View) bool {
	swaps := ownSwaps(round.Swaps, c.You)
	news := swaps[min(n.heard.swaps, len(swaps)):]
	for _, s := range news {
		if !round.Rules.GiveLowest && slices.ContainsFunc(round.Pairs(), func(p engine.Pair) bool { return p.High == s.From }) { // the others have no choice
			n.tell(n.author.credit(c, s.From).Swap(s))
		} else {
			n.tell(c.Swap(s))
		}
	}
	n.heard.swaps += len(news)
	return len(news) > 0
}

func (n *narrator) tellSteps(c narrate.Cast, round engine.View) {
	for ; n.heard.steps < len(round.Steps); n.heard.steps++ {
		step := round.Steps[n.heard.steps]
		n.tell(n.author.credit(c, step.Seat).Move(step))
		n.coach(n.styled().CoachMove(c.Rules, step, n.untold))
		n.prompt = ""
	}
}

// result tells a round's end. The next may be dealt before any view shows the last
// moves, so they are taken from the record.
func (n *narrator) result(r table.Result) {
	record := r.Record
	c := narrate.Cast{Printer: n.styled(), Rules: record.Rules, Names: record.Players, You: engine.Seat(slices.Index(record.Players, n.name))}
	c.Titles = r.Titles
	if n.table != nil && n.table.Rounds == r.Round {
		c = n.styled().CastOf(n.table)
	} else {
		n.tellDeal(r.Round, message.Message{}, message.Message{})
	}
	if round, err := record.Replay(len(record.Moves)); err == nil { // a table's own record is legal
		whole := round.View(engine.NoSeat)
		n.tellSwaps(c, whole)
		n.tellSteps(c, whole)
	}

	if n.daily != nil {
		r.Points = nil // its score is the places
	}
	n.tell(c.Finish(r.Round, record.Finish, r.Points))
	for _, seat := range r.Unearned {
		n.say(message.New("text-standings.unearned").Who(c.Person(seat)))
	}
	switch {
	case r.Winner != engine.NoSeat:
		n.tell(c.Win(r.Winner, r.Points[r.Winner]))
	case r.Champion != "":
		n.say(message.New("text-standings.champion").Who(n.person(r.Champion)))
	}
	if c.You != engine.NoSeat && r.Ratings[c.You].Rated {
		n.tellRating(r.Ratings[c.You])
	}
}

func (n *narrator) tellRating(c table.RatingChange) {
	change, why := n.printer.Rating(c)
	n.tell(why)
	n.tell(change)
}
