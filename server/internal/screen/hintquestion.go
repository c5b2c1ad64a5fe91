package screen

import "time"

// hintQuestion asks before a hint that has a cost. It stands in the prompt's place, so the
// cards and the clock stay in view, and it lapses with the choice that it is about.
type hintQuestion struct {
	open       bool
	strayUntil time.Time // an answer before this was meant for a question that has lapsed
}

func (q *hintQuestion) lapse(now time.Time) {
	if q.open {
		*q = hintQuestion{strayUntil: now.Add(recallGrace)}
	}
}

// answerHintQuestion reports whether a key was for the question. Only y takes the hint.
func (p *tablePage) answerHintQuestion(e *env, k key) bool {
	q := p.state.hintQuestion
	p.state.hintQuestion = hintQuestion{open: q.open && k == "h"}
	switch {
	case q.open && k == "y":
		p.fetchAdvice(e)
	case q.open:
	case e.now().Before(q.strayUntil) && (k == "y" || k == "enter" || k == "space" || k == "esc"):
		e.refuse("No hint taken: the table has moved on")
	default:
		return false
	}
	return true
}
