package screen

import (
	"context"
	"slices"

	"president/engine/bot"
)

// advice is the expert's answer to the hint key, for one choice.
type advice struct {
	answer  *bot.Advice // nil until it has come
	pending bool
	shown   bool // its cards are raised, and the player has chosen nothing else since
}

func (a advice) onShow() *bot.Advice {
	if !a.shown {
		return nil
	}
	return a.answer
}

// askHint handles the hint key. One choice gets one answer, however often it is pressed.
func askHint(e *env) {
	switch p, t := e.table(), e.view.Table; {
	case !mustAct(t) && !canFly(t):
		p.pressAhead(e, "h")
	case p.advice.answer != nil:
		p.raiseAdvice()
	case p.advice.pending:
	case t.HintCosts:
		p.state.question.hint = true
	default:
		p.fetchAdvice(e)
	}
}

// fetchAdvice asks the expert in the background.
func (p *tablePage) fetchAdvice(e *env) {
	p.advice.pending = true
	expert, raised := e.expert, p.picker.Cards()
	startTask(e, p, func(context.Context) (bot.Advice, error) {
		return expert.Hint()
	}, func(answer bot.Advice, err error) {
		p.advice.pending = false
		if !e.try(err) {
			return
		}
		p.advice.answer = &answer
		// A player who has raised other cards since asking keeps them.
		if slices.Equal(p.picker.Cards(), raised) {
			p.raiseAdvice()
		}
	})
}

// raiseAdvice raises the advised cards, so that enter plays them.
func (p *tablePage) raiseAdvice() { p.advice.shown = p.picker.Raise(p.advice.answer.Cards) }
