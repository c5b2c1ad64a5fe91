package screen

import (
	"slices"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// leave asks first, as one Esc too many is easily pressed. In a lesson, or after a daily deal, nothing is at stake.
func leave(e *env) {
	switch t := e.view.Table; {
	case e.view.Tournament != nil && (t == nil || !seated(t)):
		leaveTournament(e)
	case t.Scripted() || e.dailyOver():
		e.try(e.session.Do(lobby.Leave{}))
	default:
		e.open(&leavePage{})
	}
}

// leaveNow leaves the table on show. A try may have ended since it was drawn, and the
// player's own table must not be left in its place.
func leaveNow(e *env) error {
	if e.view.Table.Retry() != nil {
		return e.session.Do(lobby.EndTry{})
	}
	return e.session.Do(lobby.Leave{})
}

func confirmQuitting(e *env) {
	detail := say("dialog.quit-about").If(e.venue.Solo, "solo")
	e.confirm(confirmation{say("dialog.quit"), detail, "keys.quit", "keys.stay"}, func() error {
		e.quit()
		return nil
	})
}

// mayLeaveAfter reports whether playing the round out would spare anyone anything.
func mayLeaveAfter(t *table.View) bool {
	if !seated(t) || !inRound(t) || t.Guide != nil || t.Seats[t.You].Plan == table.LeavesAfter {
		return false
	}
	return t.LeavingCosts || slices.ContainsFunc(t.Seats, func(s table.SeatView) bool { return !s.Bot && s.Name != t.Seats[t.You].Name })
}

// leavePage asks whether to leave now or after the round. What it says follows the
// table while it is open.
type leavePage struct{}

func (*leavePage) showsTalk(lobby.View) bool { return true }

func (*leavePage) bindings(e *env) []binding {
	after := mayLeaveAfter(e.view.Table)
	return []binding{
		{key: "enter", off: !after, offer: named, label: say("keys.leave-after"), do: func(e *env) { e.back(); e.send(table.LeaveAfter{}) }},
		{key: "y", offer: named, label: say("keys.leave").If(after, "now"), do: func(e *env) { e.back(); e.try(leaveNow(e)) }},
		decline("keys.stay"),
	}
}

func (*leavePage) draw(e *env, f *frame) {
	t := e.view.Table
	e.bottom().drawBackdrop(e, f, false)
	lines := []canvas.Line{e.words.Word(canvas.Strong, "dialog.leave")}
	switch {
	case t.Retry() != nil:
		lines = []canvas.Line{e.words.Word(canvas.Strong, "dialog.end-try"), e.words.Word(canvas.Plain, "dialog.leave-practice")}
	case e.view.Tournament != nil:
		covered := say("tournament-dialog.leave-seat").Text("code", string(e.view.Tournament.Code))
		lines = []canvas.Line{e.words.Word(canvas.Strong, "tournament-dialog.leave"), e.words.Say(canvas.Plain, covered)}
	case e.view.Daily != nil:
		lines = append(lines, e.words.Word(canvas.Good, "day.leave"))
	case !seated(t) || t.Phase == table.Gathering: // nothing is at stake
	case mayLeaveAfter(t):
		lines = append(lines, e.words.Word(canvas.Plain, "dialog.leave-after"))
	case t.Guide != nil:
		lines = append(lines, e.words.Word(canvas.Plain, "dialog.leave-practice"))
	case inRound(t) && len(t.Round.Hand) > 0:
		lines = append(lines, e.words.Word(canvas.Plain, "dialog.leave-round"))
	case t.GameOver:
		lines = append(lines, e.words.Word(canvas.Plain, "dialog.leave-game"))
	default:
		lines = append(lines, e.words.Word(canvas.Plain, "dialog.leave-between"))
	}
	if t.LeavingCosts {
		lines = append(lines, e.words.Word(canvas.Bad, "dialog.leave-forfeit"))
	}
	f.dialog(lines...)
}
