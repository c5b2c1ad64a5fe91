package lesson

import (
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

const (
	ownMoves = 5  // that a lesson in a table's own rules leads the learner through
	ownDeals = 24 // that it is chosen from
)

// Under is a short lesson in any rules: the start of a round in which many of them act, for
// the coach to explain. It is the same each time.
func Under(rules engine.Rules) table.Practice {
	var best table.Exercise
	most := -1
	for seed := range uint64(ownDeals) {
		if e, shown := opening(rules, rand.New(rand.NewPCG(seed, 0))); shown > most {
			best, most = e, shown
		}
	}
	return table.Practice{Title: message.New("lesson.own-title"), Bots: bot.Casual, Exercises: []table.Exercise{best}}
}

// opening scripts a round's first tricks, with the learner as its leader. It counts the
// rules that act in them, and the learner's moves.
func opening(rules engine.Rules, rng *rand.Rand) (e table.Exercise, shown int) {
	round := engine.Deal(rules, false, rng)
	e = table.Exercise{Start: round.Snapshot(table.BotNames(rules.Seats)), Seat: round.Turn(), After: "lesson.own-end"}
	moves := 0
	for moves < ownMoves && !round.Over() {
		seat := append(round.Flyers(), round.Turn())[0]
		view := round.View(seat)
		cards, with := bot.Regular.Decide(view, rng)
		if seat != round.Turn() {
			cards, with = view.Cards(view.Legal[0]), nil
		}
		cue := table.Cue{Move: view.Move(cards, with), Say: "lesson.own-watch"}
		if seat == e.Seat {
			cue.Say = sayOn(view, cue.Cards)
			moves++
		}
		if round.Make(cue.Move) != nil {
			break
		}
		e.Script = append(e.Script, cue)
		if seat == e.Seat && len(cue.With()) > 0 {
			break // the learner may part with other cards, which no script can follow
		}
	}
	steps := round.View(engine.NoSeat).Steps
	for _, tip := range engine.TipsOf(rules) {
		if tip.Applies && tip.OnMove != nil && slices.ContainsFunc(steps, tip.OnMove) {
			shown++
		}
	}
	return e, shown + moves
}

func sayOn(view engine.View, cards engine.Cards) message.Key {
	switch {
	case len(view.Steps) == 0:
		return "lesson.own-first"
	case view.Turn != view.Seat:
		return "lesson.own-fly"
	case !view.Trick.Open():
		return "lesson.own-lead"
	case len(cards) > 0:
		return "lesson.own-answer"
	case len(view.Legal) == 1:
		return "lesson.own-stuck"
	}
	return "lesson.own-pass"
}
