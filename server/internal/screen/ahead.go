package screen

import (
	"president/server/internal/screen/picker"
	"president/table"
)

// choiceAhead is the cards that a player has raised before their turn.
type choiceAhead struct {
	picker picker.Picker
	code   table.Code
	round  int
}

// waitsForTurn reports whether the player holds cards, and can do nothing with them yet.
func waitsForTurn(t *table.View) bool {
	return t.Phase == table.Playing && len(t.Round.Hand) > 0 && !t.Seats[t.You].Away && (len(t.Round.Legal) == 0 || t.Passing)
}

// takeUpChoice starts a new page's picker, with what was chosen ahead if that still stands.
func (p *tablePage) takeUpChoice(t *table.View) {
	if !t.Passing {
		p.picker = picker.New(t.Round)
	}
	ahead := &p.state.ahead
	switch {
	case ahead.code != t.Code || ahead.round != t.Rounds || !ahead.picker.Chosen():
		*ahead = choiceAhead{}
	case waitsForTurn(t):
		p.picker = picker.Ahead(t.Round)
		p.picker.Continue(&ahead.picker)
		ahead.picker = p.picker
	case mustAct(t):
		// The pass needs no warning, as it spends no card.
		if cards := ahead.picker.Cards(); len(cards) > 0 && !p.picker.Raise(cards) && len(p.picker.Cards()) > 0 {
			p.lapsed = cards
		}
		*ahead = choiceAhead{}
	}
}

// lapsedChoice warns that other cards are raised than those chosen ahead, or is empty.
func (p *tablePage) lapsedChoice(e *env) string {
	if p.lapsed == nil {
		return ""
	}
	return e.words.Text(say("keyrefusal.lapsed").Text("cards", e.cardsLabel(p.lapsed)))
}

// pressAhead handles a key while the player waits. None of them plays a card.
func (p *tablePage) pressAhead(e *env, k key) {
	switch t := e.view.Table; {
	case t.Passing && (k == "space" || k == "enter" && !p.picker.Chosen()):
		p.play(e, nil)
	case t.Passing && (k == "enter" || k == "h"): // the prompt says why
	case k == "space", k == "h", k == "enter" && p.picker.Chosen():
		e.refuse(say("keyrefusal.not-yet").Text("name", t.Seats[t.Round.Turn].Name))
	case k == "enter":
	case k == "backspace":
		p.lowerChoice()
	case !p.chooseAhead(t, func() bool { return p.picker.Press(picker.Key(k)) }):
		p.refuseKey(e, k)
	}
}

// chooseAhead changes the choice, and keeps it for the pages to come.
func (p *tablePage) chooseAhead(t *table.View, change func() bool) bool {
	if !p.picker.IsAhead() {
		p.picker = picker.Ahead(t.Round)
	}
	changed := change()
	p.state.ahead = choiceAhead{p.picker, t.Code, t.Rounds}
	return changed
}

func (p *tablePage) lowerChoice() {
	p.picker.Reset()
	p.state.ahead = choiceAhead{}
}
