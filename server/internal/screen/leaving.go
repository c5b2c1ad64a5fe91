package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// leave asks first, as one Esc too many is easily pressed. In a lesson nothing is at stake.
func leave(e *env) {
	if e.view.Table.Scripted() {
		e.try(e.session.Leave())
	} else {
		e.open(&leavePage{})
	}
}

// leaveNow leaves the table on show. A try may have ended since it was drawn, and the
// player's own table must not be left in its place.
func leaveNow(e *env) error {
	if e.view.Table.Retry() != nil {
		return e.session.EndTry()
	}
	return e.session.Leave()
}

func confirmQuitting(e *env) {
	detail := "This ends the connection."
	if e.venue.Solo {
		detail = "Your record is kept."
	}
	e.confirm(confirmation{question: "Quit the game?", detail: detail, yes: "quit", no: "stay"}, func() error {
		e.quit()
		return nil
	})
}

// leaveAfter is leave, unless there is a round to play out.
func leaveAfter(e *env) {
	if t := e.view.Table; seated(t) && inRound(t) && t.Guide == nil {
		e.try(e.session.LeaveAfter())
	} else {
		leave(e)
	}
}

func mayLeaveAfter(t *table.View) bool {
	return seated(t) && inRound(t) && t.Guide == nil && t.Seats[t.You].Plan != table.LeavesAfter
}

// forfeits reports whether leaving now would count against the player's rating.
func forfeits(view lobby.View) bool {
	t := view.Table
	return !view.Guest && seated(t) && !t.Options.Unrated && inRound(t) && len(t.Round.Hand) > 0 && !t.Seats[t.You].Uncounted
}

// leavePage asks whether to leave now or after the round. What it says follows the
// table while it is open.
type leavePage struct{}

func (*leavePage) showsTalk(lobby.View) bool { return true }

func (*leavePage) press(e *env, k key) {
	switch {
	case k == "y":
		e.back()
		e.try(leaveNow(e))
	case k == "l" && mayLeaveAfter(e.view.Table):
		e.back()
		leaveAfter(e)
	case k == "n", k == "enter", k == "esc":
		e.back()
	}
}

func (*leavePage) draw(e *env, f *frame) {
	t := e.view.Table
	e.bottom().drawBackdrop(e, f, false)
	lines := []canvas.Line{canvas.Strong.Text("Leave the table?")}
	switch {
	case t.Retry() != nil:
		lines = []canvas.Line{canvas.Strong.Text("End this try?"), canvas.Plain.Text("Nothing here is rated or kept.")}
	case !seated(t) || t.Phase == table.Gathering: // nothing is at stake
	case t.Guide != nil:
		lines = append(lines, canvas.Plain.Text("Nothing here is rated or kept."))
	case inRound(t) && len(t.Round.Hand) > 0:
		lines = append(lines, canvas.Plain.Text("A bot takes your seat and cards."))
	case t.GameOver:
		lines = append(lines, canvas.Plain.Text("The game is over."))
	default:
		lines = append(lines, canvas.Plain.Text("Your points stay in the standings."))
	}
	after := canvas.Accent.Text("Press l").Add(canvas.Plain, " to leave after this round")
	if forfeits(e.view) {
		lines = append(lines, canvas.Bad.Text("This round counts as a last place."))
		after = after.Add(canvas.Plain, ", with no forfeit")
	}
	hints := []hint{{"y", "leave", false}}
	if mayLeaveAfter(t) {
		lines = append(append(lines, nil), after.Add(canvas.Plain, ".").Wrap(dialogTextWidth)...)
		hints = append(hints, hint{"l", "after this round", false})
	}
	f.dialog(lines...)
	f.hints(append(hints, hint{"n", "stay", false})...)
}
