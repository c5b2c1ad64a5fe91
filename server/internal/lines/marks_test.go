package lines

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/narrate"
)

func TestTextTellsAMarkedGiftAndMoveAndThenAccuracies(t *testing.T) {
	rules, err := engine.ParseRules("classic seats=3")
	must(t, err)
	round, seat := engine.Deal(rules, true, rand.New(rand.NewPCG(1, 2))), rules.SeatOf(0)
	view := round.View(seat)
	must(t, round.Give(seat, view.Hand[len(view.Hand)-view.Give:]))
	for !round.Over() {
		must(t, round.Play(round.Turn(), round.View(round.Turn()).Smallest()))
	}
	past := lobby.LastRound{Round: 2, Seat: seat, Record: round.Record([]string{"bo", "bo", "bo"})}
	gift := slices.IndexFunc(past.Record.Swaps, func(s engine.Swap) bool { return s.From == seat })
	move := slices.IndexFunc(past.Record.Moves, func(m engine.Move) bool { return m.Seat == seat && len(m.Cards) > 0 })
	verdicts := []lobby.Verdict{
		{Move: gift, Gift: true, Seat: seat, Choice: true, Stake: 1, Mistake: true, Loss: 0.5, Better: bot.Advice{Cards: view.Hand[:view.Give], Reason: "reason.gift"}},
		{Move: move, Seat: seat, Choice: true, Stake: 1, Mistake: true, Loss: 0.33, Better: bot.Advice{Reason: "reason.saves"}},
		{Seat: (seat + 1) % 3, Choice: true, Stake: 1},
	}
	g := &game{}
	n := &narrator{printer: narrate.English, out: &g.said}
	must(t, n.tellMarks(past, verdicts))
	n.tellAccuracies(past, verdicts)
	wantMatch(t, g.said.String(), `^Review of round 2: 2 marked moves from your seat.\n`+
		`In the swap, a gift of [^\n]*, and cost about half a place. Better: give [^\n]*Why: what your hand will miss least.\n`+
		`Move \d+, [^\n]*, and cost about a third of a place. Better: pass. Why: saves your good cards for later.\n`+
		`Accuracy in round 2: you \d+%, bo 100%.\n$`)
}
