package screen

import (
	"president/server/internal/screen/cardart"
	"president/table"
)

// footer is the keys that do something at the table now.
func (p *tablePage) footer(e *env) []hint {
	if p.state.hintQuestion.open {
		return []hint{{"enter", "no hint", false}, {"y", "take the hint", false}}
	}
	t, hints := e.view.Table, p.hints(e)
	if mustAct(t) || canFly(t) {
		hints = append(hints, hint{"h", "hint", true})
	}
	if p.state.last != nil && t.Phase == table.Between {
		hints = append(hints, hint{"r", "review", false})
	}
	if t.Phase == table.Between {
		hints = append(hints, hint{"g", "standings", true})
	}
	hints = append(hints, hint{"/", "chat", true}, hint{"?", "help", true}, hint{"m", "menu", false}, hint{"esc", "leave", true})
	if inRound(t) {
		hints = append(hints, hint{"c", "counter", true})
		if p.state.last != nil {
			hints = append(hints, hint{"r", "review", true})
		}
	}
	return hints
}

func (p *tablePage) hints(e *env) []hint {
	t, raised := e.view.Table, cardart.Values(p.picker.Cards())
	choose := hint{"right", "choose", true}
	switch {
	case p.away(e):
		return []hint{{"enter", "resume", false}}
	case t.PausedBy != "" && mayPause(t):
		return []hint{{"z", "unpause", false}}
	case mayDeal(t) && t.AwaitsHost:
		return []hint{{"d", "deal", false}}
	case mayDeal(t):
		return []hint{{"enter", "deal", false}}
	case t.Where == table.Watching:
		return []hint{{"enter", "join", false}}
	case t.Where == table.SittingOut:
		return []hint{{"o", "play again", false}}
	case mayBeReady(t):
		return []hint{{"enter", "ready", false}}
	case t.Round.Give > 1:
		return []hint{choose, {"enter", "give " + raised, false}, {"space", "other card", true}}
	case t.Round.Give == 1:
		return []hint{choose, {"enter", "give " + raised, false}}
	case len(t.Round.Legal) == 0:
		return nil
	case t.Round.Legal[0].IsPass():
		return []hint{{"enter", "pass", false}}
	case raised == "":
		return []hint{choose, {"enter", "pass", false}}
	}
	return p.moveHints(e)
}

// moveHints is the keys for a play or a flight.
func (p *tablePage) moveHints(e *env) []hint {
	t := e.view.Table
	var hints []hint
	if flight := p.picker.Flight(); flight != nil {
		hints = append(hints, hint{"f", "fly " + cardart.Values(flight), false})
	}
	if mustAct(t) {
		hints = append(hints, hint{"right", "choose", true}, hint{"enter", "play " + cardart.Values(p.picker.Cards()), false})
		if t.Round.Trick.Open() {
			hints = append(hints, hint{"space", "pass", false})
		} else {
			hints = append(hints, hint{"down", "how many", true})
		}
	}
	if p.picker.CanSpend() {
		hints = append(hints, hint{"x", "+joker", false})
	}
	return hints
}
