package screen

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/picker"
)

// asksWhatGoes opens the second step, if a play leaves a choice of cards to go with it.
func (p *tablePage) asksWhatGoes(cards engine.Cards) bool {
	var advised engine.Cards
	if a := p.advice.onShow(); a != nil && slices.Equal(slices.Sorted(slices.Values(a.Cards)), slices.Sorted(slices.Values(cards))) {
		advised = a.With
	}
	return p.picker.Part(cards, advised)
}

func (p *tablePage) parting() bool {
	play, _ := p.picker.Parting()
	return play != nil
}

// partingKeys is the keys of the second step.
func (p *tablePage) partingKeys(e *env) []binding {
	_, gift := p.picker.Parting()
	cards := p.picker.Cards()
	pick := func(e *env) {
		if !p.picker.Press(picker.Key(e.pressed)) {
			face, _ := picker.Key(e.pressed).Face()
			e.refuse(say("keyrefusal.none-to-raise").With("value", face.Letter()))
		}
	}
	return []binding{
		{key: "enter", do: p.confirmParting, offer: named, label: say(either[message.Key](gift, "keys.give", "keys.discard")).Text("cards", e.cardsLabel(cards))},
		{key: "right", also: otherSideways, do: pick},
		{key: valueKeys, also: otherValueKeys, do: pick, offer: named, label: say("keys.choose-cards")},
		{key: "down", also: otherUpright, do: pick, offer: spare.when(len(cards) > 1), label: say("keys.other-card")},
		{key: "esc", also: []key{"backspace"}, do: func(*env) { p.picker.Back() }, offer: named, label: say("keys.back")},
	}
}

func (p *tablePage) confirmParting(e *env) {
	if play, with, done := p.picker.Confirm(); done {
		either(mustAct(e.view.Table), p.send, p.sendFlight)(e, play, with)
	}
}
