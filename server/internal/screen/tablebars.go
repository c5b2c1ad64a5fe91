package screen

import (
	"slices"
	"strings"

	"president/engine"
	"president/server/internal/screen/cardart"
	"president/table"
)

// maxHints is more than a footer has, so that its hints fit on the stack.
const maxHints = 20

// footer appends the keys that do something at the table now.
func (p *tablePage) footer(e *env, hints []hint) []hint {
	switch q := p.state.question; {
	case q.hint:
		return append(hints, hint{"enter", "no hint", false}, hint{"y", "take the hint", false})
	case q.foul != nil:
		return append(hints, hint{"enter", "keep my cards", false}, hint{"y", "finish foul", false})
	case q.menu != nil:
		return append(hints, hint{"backspace", "back", false})
	}
	if !e.view.Table.Outcome().IsZero() {
		return append(hints, hintsAfterTry()...)
	}
	t := e.view.Table
	hints = append(append(hints, p.hints(e)...), p.speedHints(t)...)
	if mustAct(t) || canFly(t) {
		hints = append(hints, hint{"h", "hint", true})
	}
	if (p.state.last != nil || seated(t)) && t.Phase == table.Between {
		hints = append(hints, hint{"r", "review", false})
	}
	if t.Phase == table.Between {
		hints = append(hints, hint{"g", "standings", true})
	}
	if !e.venue.Solo {
		hints = append(hints, hint{"/", "chat", true})
	}
	hints = append(hints, hint{"?", "help", true}, hint{"m", "menu", false}, hint{"esc", "leave", true})
	if mayPassAhead(t) {
		hints = append(hints, hint{"y", "pass trick", true})
	}
	if inRound(t) {
		hints = append(hints, hint{"c", "counter", true})
		if p.state.last != nil || t.Retry() != nil {
			hints = append(hints, hint{"r", "review", true})
		}
	}
	if t.Scripted() { // a lesson's words take the place of these
		hints = slices.DeleteFunc(hints, func(h hint) bool { return h.key == "h" || h.key == "c" || h.key == "/" })
	}
	return hints
}

func (p *tablePage) hints(e *env) []hint {
	t, raised := e.view.Table, cardsLabel(e.view.Table.Rules, p.picker.Cards())
	choose := hint{valueKeys, "choose", false}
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
	case p.picker.Chosen():
		return []hint{choose, {"backspace", "lower", false}}
	case len(t.Round.Legal) == 0, t.Passing:
		return nil
	case t.Round.Legal[0].IsPass():
		return []hint{{"enter", "pass", false}}
	case p.picker.ByHand():
		return p.byHandHints(t)
	case raised == "" && mustAct(t):
		return []hint{{"v", "choose", false}, {"enter", "pass", false}}
	}
	return p.moveHints(e)
}

// moveHints is the keys for a play or a flight.
func (p *tablePage) moveHints(e *env) []hint {
	t := e.view.Table
	var hints []hint
	if flight := p.picker.Flight(); flight != nil {
		hints = append(hints, hint{"f", "fly " + cardsLabel(t.Rules, flight), false})
	}
	if mustAct(t) {
		hints = append(hints, hint{"v", "choose", false}, hint{"enter", "play " + cardsLabel(t.Rules, p.picker.Cards()), false})
		if t.Round.Trick.Open() {
			hints = append(hints, hint{"space", "pass", false})
		}
		if p.picker.CanRun() && !t.Round.Trick.Open() {
			hints = append(hints, hint{"w", "run", false})
		}
		if p.picker.CanVary() {
			hints = append(hints, p.varyHint())
		}
		if !t.Round.Trick.Open() || p.picker.CanResize() {
			hints = append(hints, hint{"down", "how many", true})
		}
	}
	if p.picker.JokerKeySpends() {
		hints = append(hints, hint{"x", "+joker", t.Rules.SuitsMatter()})
	}
	return hints
}

func (p *tablePage) varyHint() hint {
	if play, _ := p.picker.Play(); play.IsRun() && play.Wild > 0 {
		return hint{"n", "move joker", false}
	}
	return hint{"n", "suit", true}
}

// byHandHints is the keys while cards are picked one by one.
func (p *tablePage) byHandHints(t *table.View) []hint {
	var hints []hint
	cards := p.picker.Cards()
	play, legal := p.picker.Play()
	if flight := p.picker.Flight(); flight != nil {
		hints = append(hints, hint{"f", "fly " + cardsLabel(t.Rules, flight), false})
	}
	if mustAct(t) && legal && len(cards) > 0 {
		hints = append(hints, hint{"enter", "play " + cardsLabel(t.Rules, cards), false})
	}
	if mustAct(t) && t.Round.Trick.Open() {
		hints = append(hints, hint{"space", "pass", false})
	}
	if len(cards) > 0 && t.Rules.SuitsMatter() && (!play.IsRun() || play.Wild > 0 && p.picker.CanVary()) {
		hints = append(hints, p.varyHint())
	}
	return append(hints, hint{"backspace", "undo", false}, hint{"right", "move", true}, hint{"down", "raise, lower", true})
}

// cardsLabel names cards in the footer, with their suits if those matter.
func cardsLabel(rules engine.Rules, cards engine.Cards) string {
	if !rules.SuitsMatter() {
		return cardart.Values(cards)
	}
	const room = 14 // leaves a place for the pass in the narrowest window
	var label strings.Builder
	for _, span := range cardart.Brief(cards, room) {
		label.WriteString(span.Text)
	}
	return label.String()
}
