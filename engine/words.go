package engine

import (
	"strconv"
	"strings"

	"president/engine/message"
)

// MessageValue lets cards fill a placeholder, for a screen to draw in its own way.
func (Cards) MessageValue() {}

// keyed is a message whose key ends in the name of one of a kind.
func keyed(prefix message.Key, name string) message.Message {
	return message.New(prefix + message.Key(name))
}

// when is m if it applies, and otherwise nothing.
func when(applies bool, m message.Message) message.Message {
	if applies {
		return m
	}
	return message.Message{}
}

func inWords(n int) message.Message { return keyed("play.number-", strconv.Itoa(n)) }

func countCards(n int) message.Message {
	return message.New("play.cards").Count(n).With("count", inWords(n))
}

// Name is the value in a sentence: "jack".
func (v Value) Name() message.Message {
	return keyed("card.value-", strings.ReplaceAll(strings.ToLower(v.String()), " ", "-"))
}

// Letter is the value as a card shows it: "J".
func (v Value) Letter() message.Message { return v.Name().In("letter") }

// Name is the suit as people say it.
func (s Suit) Name() message.Message { return keyed("card.suit-", strconv.Itoa(int(s))) }

// Name is the card as people say it: "the queen of hearts". It is not for jokers.
func (c Card) Name() message.Message {
	return message.New("card.name").With("value", c.Value().Name()).With("suit", c.Suit().Name())
}

// Names lists the suits: "hearts and spades".
func (s Suits) Names() message.Message {
	var names []message.Message
	for _, suit := range s.List() {
		names = append(names, suit.Name())
	}
	return message.And(names...)
}

// Describe names a play: "a 9", "a pair of jacks", "a run from 5 to 7 in hearts".
func (r Rules) Describe(play Play) message.Message {
	switch {
	case play.IsPass():
		return message.New("play.pass")
	case play.IsRun():
		return message.New("play.run").With("first", play.Value.Name()).With("last", play.Last().Name()).With("suits", play.Suits().Names())
	case play.Value == ColourJoker:
		return message.New("play.colour-joker")
	case r.isTrump(play.Value):
		return message.New("play.black-joker")
	case play.Count == 2:
		return message.New("play.pair").With("value", play.Value.Name())
	}
	return message.New("play.set").Count(int(play.Count)).With("count", inWords(int(play.Count))).With("value", play.Value.Name())
}

func (r *Rules) describeOne(v Value) message.Message { return r.Describe(Play{Value: v, Count: 1}) }
