package screen

import (
	"time"

	"president/engine"
	"president/engine/message"
)

// question is asked over the table, so the clock runs on, and it lapses with the
// choice that it is about. At most one of its two kinds is open.
type question struct {
	hint bool         // whether to take a hint that has a cost
	foul engine.Cards // whether to finish foul with these cards

	strayUntil time.Time   // an answer before this was meant for a question that has lapsed
	stray      message.Key // what it is told
}

func (q *question) open() bool { return q.hint || q.foul != nil }

func (q *question) lapse(now time.Time) {
	switch {
	case q.hint:
		*q = question{strayUntil: now.Add(recallGrace), stray: "keyrefusal.late-hint"}
	case q.open():
		*q = question{strayUntil: now.Add(recallGrace), stray: "keyrefusal.late-answer"}
	}
}

// bindings makes y the only yes.
func (q *question) bindings() []binding {
	asked := *q
	answer := func(do func(*tablePage, *env)) func(*env) {
		return func(e *env) {
			*q = question{}
			do(e.table(), e)
		}
	}
	no := answer(func(p *tablePage, e *env) {
		if q.hint = asked.hint && e.pressed == "h"; asked.foul != nil {
			p.picker.Reset()
			p.advice.shown = false
		}
	})
	foul := answer(func(p *tablePage, e *env) { p.play(e, asked.foul) })
	return []binding{
		{key: "enter", do: no, offer: named, label: say(either[message.Key](asked.hint, "keys.no-hint", "keys.keep-cards"))},
		{key: "y", off: !asked.hint, do: answer((*tablePage).fetchAdvice), offer: named, label: say("keys.take-hint")},
		{key: "y", off: asked.hint, do: foul, offer: named, label: say("keys.foul")},
		{key: anyKey, do: no},
	}
}

// catchesLateAnswer reports whether a key was meant for a question that has lapsed, and says so.
func (q *question) catchesLateAnswer(e *env, k key) bool {
	late := e.now().Before(q.strayUntil) && (k == "y" || k == "enter" || k == "space" || k == "esc")
	if late {
		e.refuse(say(q.stray))
	}
	*q = question{}
	return late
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
