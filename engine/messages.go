package engine

import "president/engine/message"

// MessageValue lets cards fill a placeholder, for a screen to draw in its own way.
func (Cards) MessageValue() {}

func said(text string) message.Message {
	if text == "" {
		return message.Message{}
	}
	return message.Just(message.Text(text))
}

// Describe names a play.
func (r Rules) Describe(play Play) message.Message { return said(r.describeInEnglish(play)) }

// Wanted says what the seat on turn may play on a trick.
func (r Rules) Wanted(t Trick) message.Message { return said(r.wantedInEnglish(t)) }

// Title names a rank. NoRank has none.
func (r Rules) Title(rank Rank) message.Message { return said(r.titleInEnglish(rank)) }

// Summary is the rules at a glance.
func (r Rules) Summary() message.Message { return said(r.summaryInEnglish()) }

// Name is the card as people say it.
func (c Card) Name() message.Message { return said(c.nameInEnglish()) }

// Name is the suit as people say it.
func (s Suit) Name() message.Message { return said(s.nameInEnglish()) }

// Names lists the suits.
func (s Suits) Names() message.Message { return said(s.String()) }

// Name is the value in a sentence: "jack".
func (v Value) Name() message.Message { return said(v.word()) }

// Letter is the value as a card shows it: "J".
func (v Value) Letter() message.Message { return said(v.String()) }
