package picker

import (
	"slices"

	"president/engine"
	"president/engine/message"
)

// ByHand reports whether cards are being picked one by one.
func (p *Picker) ByHand() bool { return p.byHand }

// startByHand lowers every card.
func (p *Picker) startByHand() {
	if len(p.plays) == 0 {
		return
	}
	p.cursor = slices.IndexFunc(p.view.Hand, func(card engine.Card) bool { return !p.Useless(card) })
	p.raised, p.touched, p.byHand = nil, true, true
}

func (p *Picker) pressByHand(k Key) bool {
	switch value, isValue := k.Value(); {
	case isValue:
		return p.addValue(value)
	case k == "left":
		p.cursor = wrap(p.cursor-1, len(p.view.Hand))
	case k == "right":
		p.cursor = wrap(p.cursor+1, len(p.view.Hand))
	case k == "up" && !p.Raised(p.cursor):
		p.add(p.cursor)
	case k == "down":
		p.lower(p.cursor)
	case k == "n":
		return p.moveJokers() || p.nextSuit()
	case k == "w":
		return p.pressWalking(k)
	case k == "backspace" && len(p.raised) == 0:
		p.Reset()
	case k == "backspace":
		p.lower(p.raised[len(p.raised)-1])
	}
	return true
}

func (p *Picker) add(index int) { p.raised, p.cursor = append(p.raised, index), index }

func (p *Picker) lower(index int) {
	p.raised, p.cursor = slices.DeleteFunc(p.raised, func(i int) bool { return i == index }), index
}

func (p *Picker) fits(index int) bool {
	return p.completes(append(p.cardsAt(p.raised), p.view.Hand[index]))
}

// toggle raises or lowers one card. One that cannot join a whole play starts a new one.
func (p *Picker) toggle(index int) bool {
	switch _, whole := p.Play(); {
	case p.byHand && p.Raised(index):
		p.lower(index)
		return true
	case p.Useless(p.view.Hand[index]):
		return false
	case !p.byHand, whole && !p.fits(index):
		p.startByHand()
	}
	p.add(index)
	return true
}

// addValue raises one more card of a value, in a suit that goes with the others.
// If none does, but the same values would in other suits, it changes to those.
func (p *Picker) addValue(value engine.Value) bool {
	var free []int
	for i, card := range p.view.Hand {
		if keyValue(card) == value && !p.Raised(i) && !p.Useless(card) {
			free = append(free, i)
		}
	}
	if len(free) == 0 {
		return false
	}
	at := slices.IndexFunc(free, p.fits)
	p.add(free[max(at, 0)])
	if at < 0 {
		p.changeSuits()
	}
	return true
}

func (p *Picker) changeSuits() {
	cards := p.cardsAt(p.raised)
	values := p.view.Rules.HandOf(cards)
	at := slices.IndexFunc(p.plays, func(play engine.Play) bool { return play.IsRun() && holds(play.Hand(), values) })
	if at < 0 {
		return
	}
	for i, card := range cards {
		if !card.IsJoker() {
			cards[i] = engine.NewCard(card.Value(), p.plays[at].Suits().List()[0])
		}
	}
	p.raised = p.indexes(cards)
	p.cursor = p.raised[len(p.raised)-1]
}

// nextSuit exchanges the newest card for the next free one of its value.
func (p *Picker) nextSuit() bool {
	if len(p.raised) == 0 {
		return false
	}
	newest := &p.raised[len(p.raised)-1]
	for by := range p.view.Hand {
		at := wrap(*newest+by, len(p.view.Hand))
		if card := p.view.Hand[at]; keyValue(card) == keyValue(p.view.Hand[*newest]) && !p.Raised(at) && !p.Useless(card) {
			*newest, p.cursor = at, at
			return true
		}
	}
	return false
}

// moveJokers goes to the next run that the same cards make.
func (p *Picker) moveJokers() bool {
	raised, legal := p.Play()
	if !legal || !raised.IsRun() {
		return false
	}
	moved := p.cycle(p.plays, +1, func(play engine.Play) bool {
		return play != raised && play.Hand() == raised.Hand() && sameRealCards(play, raised)
	})
	p.byHand = true
	return moved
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
