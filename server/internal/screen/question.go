package screen

import (
	"time"

	"president/engine"
	"president/server/internal/screen/picker"
)

// question is asked over the table, so the clock runs on, and it lapses with the
// choice that it is about. At most one of its three kinds is open.
type question struct {
	hint bool         // whether to take a hint that has a cost
	foul engine.Cards // whether to finish foul with these cards
	menu picker.Menu  // which play to raise

	strayUntil time.Time // an answer before this was meant for a question that has lapsed
	stray      string    // what it is told
	anyLetter  bool      // that question was a menu
}

func (q *question) open() bool { return q.hint || q.foul != nil || q.menu != nil }

func (q *question) lapse(now time.Time) {
	switch {
	case q.hint:
		*q = question{strayUntil: now.Add(recallGrace), stray: "No hint taken: the table has moved on"}
	case q.open():
		*q = question{strayUntil: now.Add(recallGrace), stray: "Too late: the table has moved on", anyLetter: q.menu != nil}
	}
}

// answerQuestion reports whether a key was for the question. Only y is a yes.
func (p *tablePage) answerQuestion(e *env, k key) bool {
	q := p.state.question
	p.state.question = question{hint: q.hint && k == "h"}
	if q.open() && k == "y" {
		p.state.saidYes = e.now()
	}
	switch {
	case q.menu != nil:
		p.answerMenu(e, q.menu, k)
	case q.hint && k == "y":
		p.fetchAdvice(e)
	case q.foul != nil && k == "y" && !mustAct(e.view.Table):
		p.sendFlight(e, q.foul)
	case q.foul != nil && k == "y":
		p.play(e, q.foul)
	case q.foul != nil:
		p.picker.Reset()
		p.advice.shown = false
	case q.hint:
	case e.now().Before(q.strayUntil) && (q.anyLetter && len(k) == 1 || k == "y" || k == "enter" || k == "space" || k == "esc"):
		e.refuse(q.stray)
	default:
		return false
	}
	return true
}

// asksAboutFoul opens the question if cards would finish foul, and there is another move.
func (p *tablePage) asksAboutFoul(e *env, cards engine.Cards) bool {
	t := e.view.Table
	if !p.picker.FinishesFoul(cards) || mustAct(t) && p.picker.FinishesFoul(t.Round.Smallest()) {
		return false
	}
	p.state.question.foul = cards
	return true
}
