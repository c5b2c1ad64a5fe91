package engine

import (
	"strconv"
	"strings"

	"president/engine/message"
)

// MessageValue lets cards fill a placeholder, for a screen to draw in its own way.
func (Cards) MessageValue() {}

// Typed is cards or a move as they are typed in English, which a language writes with its own letters.
type Typed string

// MessageValue lets it fill a placeholder.
func (Typed) MessageValue() {}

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

// tabled keeps the messages that every frame of a screen asks for.
func tabled[T ~uint8 | ~int8 | ~int](n T, name func(T) message.Message) func(T) message.Message {
	all := make([]message.Message, n)
	for i := range all {
		all[i] = name(T(i))
	}
	return func(i T) message.Message { return all[i] }
}

// longestPlay is a run of every value.
const longestPlay = int(Joker)

var (
	inWords   = tabled(longestPlay+1, func(n int) message.Message { return keyed("play.number-", strconv.Itoa(n)) })
	suitName  = tabled(suitCount, func(s Suit) message.Message { return keyed("card.suit-", strconv.Itoa(int(s))) })
	valueName = tabled(ColourJoker+1, func(v Face) message.Message {
		return keyed("card.value-", strings.ReplaceAll(strings.ToLower(v.String()), " ", "-"))
	})
	singleName = tabled(ColourJoker+1, func(v Face) message.Message { return setName(v, 1) })
	pairName   = tabled(ColourJoker+1, func(v Face) message.Message { return message.New("play.pair").With("value", v.Name()) })
)

func setName(v Face, n int) message.Message {
	return message.New("play.set").Count(n).With("count", inWords(n)).With("value", v.Name())
}

func countCards(n int) message.Message {
	return message.New("play.cards").Count(n).With("count", inWords(n))
}

// JokerFace is what both jokers go by, where they are not told apart.
const JokerFace Face = Joker

// Name is the face in a sentence: "jack".
func (f Face) Name() message.Message { return valueName(f) }

// Letter is the face as a card shows it: "J".
func (f Face) Letter() message.Message { return f.Name().In("letter") }

// Name is the suit as people say it.
func (s Suit) Name() message.Message { return suitName(s) }

// Name is the card as people say it: "the queen of hearts". It is not for jokers.
func (c Card) Name() message.Message {
	return message.New("card.name").With("value", c.Face().Name()).With("suit", c.Suit().Name())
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
		return message.New("play.run").With("first", r.FaceOf(play.Value).Name()).With("last", r.FaceOf(play.Last()).Name()).With("suits", play.Suits().Names())
	case play.Value == ColourJoker:
		return message.New("play.colour-joker")
	case r.isTrump(play.Value):
		return message.New("play.black-joker")
	case play.Count == 2:
		return pairName(r.FaceOf(play.Value))
	case play.Count == 1:
		return singleName(r.FaceOf(play.Value))
	}
	return setName(r.FaceOf(play.Value), int(play.Count))
}

func (r *Rules) describeOne(v Value) message.Message { return r.Describe(Play{Value: v, Count: 1}) }
