package picker

import (
	"slices"

	"president/engine/message"
)

// ByHand reports whether cards are being picked one by one.
func (p *Picker) ByHand() bool { return p.byHand }

// toggle raises or lowers one card. One that cannot join a whole play starts a new one.
func (p *Picker) toggle(index int) bool {
	switch _, whole := p.Play(); {
	case p.byHand && p.Raised(index):
		p.raised = slices.DeleteFunc(slices.Clone(p.raised), func(i int) bool { return i == index })
		return true
	case p.Useless(p.view.Hand[index]):
		return false
	case !p.byHand, whole && !p.completes(append(p.cardsAt(p.raised), p.view.Hand[index])):
		p.raised, p.touched, p.byHand = nil, true, true
	}
	p.raised = append(p.raised, index)
	return true
}

// Fault says why the raised cards cannot be played. It is zero if they can, or none are raised.
func (p *Picker) Fault() message.Message {
	if !p.byHand || p.ahead || len(p.raised) == 0 {
		return message.Message{}
	}
	cards, wanted := p.Cards(), p.view.Rules.Wanted(p.view.Trick)
	switch _, legal := p.read(cards); {
	case legal:
		return message.Message{}
	case p.completes(cards):
		return message.New("keyrefusal.pick-more").With("wanted", wanted)
	}
	return message.New("keyrefusal.no-such-play").With("wanted", wanted)
}
