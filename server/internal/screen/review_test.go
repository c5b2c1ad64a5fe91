package screen

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"president/engine/bot"
	"president/lobby"
	"president/table"
)

// reviewUntilTurn opens a review from the results, and lets the table go on.
func reviewUntilTurn(r *rig) {
	play(r)
	r.until(r.step, finished)
	r.shows("r review")
	r.browse("r right right right")
	r.bells = 0
	r.until(r.step, mustAct)
}

func TestAReviewStepsBothWaysAndFindsTheMarks(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Records @Your-rounds enter left")(r)
		r.shows("the swap")
		moves := len(r.past[0].Record.Moves)
		at := func(move int) { t.Helper(); r.shows(fmt.Sprintf("move %d/%d", move, moves)) }

		r.browse("down")
		at(markEvery)
		r.shows("The expert would")
		r.browse("down left")
		at(2*markEvery - 1)
		r.hides("The expert would")
		r.browse("up up") // round the end
		at(moves / markEvery * markEvery)
		r.browse("e")
		r.shows("▸ ann")
		r.browse("home pgdown")
		at(1)
		r.browse("pgdown")
		r.shows("the lead")
		r.browse("end right left")
		at(moves)
	})
}

func TestAReviewGivesWayToTheTurnAndGoesOnAfterIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		reviewUntilTurn(r)
		r.shows("Your turn, ")
		if r.bells != 1 {
			t.Errorf("rang %d times", r.bells)
		}
		position := r.view.Table.Position
		if r.browse("space"); r.view.Table.Position != position {
			t.Error("a key in the review made a move")
		}

		r.sleep(time.Until(r.view.Table.Deadline.Add(-recallTime - time.Second)))
		r.Update(newsMsg{})
		r.shows("next mark")
		r.sleep(time.Second)
		r.Update(newsMsg{})
		r.hides("next mark")
		r.browse("esc") // meant for the review
		r.hides("Leave the table?")

		r.sleep(strayTime)
		r.browse("enter m @Review")
		r.shows("move 3/")
		if len(r.asked) != 1 {
			t.Errorf("the expert was asked %d times", len(r.asked))
		}
	})
}

func TestAnUnfinishedReviewIsTakenUpAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.browse("m @Review")
		r.shows("No round to review yet")
		r.until(r.step, func(v *table.View) bool { return v.Rounds == 2 })
		r.stopAt = 1
		r.browse("m @Review down")
		r.shows("No marked move so far")
		r.stopAt = 0
		r.browse("esc m @Review down")
		r.shows("The expert would")
	})
}

func TestAPlayerKnowsThemselvesInARoundFromBeforeTheirRenaming(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Settings up up up up enter i e enter @Records @Your-rounds enter e")(r)
		r.shows("▸ annie")
		r.shows("You p")
	})
}

func TestAReviewReopensWhereItWasLeft(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Records @Your-rounds enter down down esc down enter")(r)
		r.shows("the swap")
		asked := len(r.asked)
		r.browse("esc up enter")
		r.shows(fmt.Sprintf("move %d/", 2*markEvery))
		r.shows("cost about a third of a place")
		if len(r.asked) != asked {
			t.Error("the expert was asked again")
		}
	})
}

func TestOwnAccuracyComesBeforeTheOthers(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Records @Your-rounds")(r)
		for _, move := range r.past[0].Record.Moves {
			if move.Seat == r.past[0].Seat {
				r.stopAt++
			}
		}
		r.browse("enter")
		r.shows("%, 4 marks")
		r.shows("to judge")
		r.browse("%")
		r.shows("not judged yet")
		r.browse("e")
		r.shows("The expert would")
		r.hides("not judged yet")
	})
}

func TestAGiftIsMarked(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Records @Your-rounds")(r)
		record := r.past[0].Record
		last := len(record.Swaps) - 1
		gift := record.Swaps[last]
		better := bot.Advice{Cards: record.Hands[gift.From][:len(gift.Cards)], Reason: "reason.gift"}
		r.gifts = []lobby.Verdict{{Move: last, Seat: gift.From, Gift: true, Choice: true, Mistake: true, Loss: 0.5, Stake: 0.5, Better: better}}
		r.browse("enter down")
		r.shows("the swap")
		r.shows("cost about half a place")
		r.shows("The expert would  give")
	})
}
