package engine

import (
	"slices"

	"president/engine/message"
)

// Topic is one paragraph of the rules in force.
type Topic struct {
	Name, Text message.Message
	Example    message.Message // only for rules that a newcomer would not guess
}

// topic makes a paragraph. One without text is left out.
type topic struct {
	order   int
	name    string
	explain func(*Rules) (text, example message.Message)
}

func says(name string) message.Message  { return keyed("rule-text.", name) }
func shows(name string) message.Message { return keyed("rule-example.", name) }

// Explain is exactly the rules in force, for a player.
func (r Rules) Explain() (explained []Topic) {
	topics := []topic{{10, "aim", explainAim}, {150, "reversed", explainReversed}}
	for _, rule := range ruleBook {
		topics = append(topics, rule.topics...)
	}
	slices.SortFunc(topics, func(a, b topic) int { return a.order - b.order })
	for _, t := range topics {
		if text, example := t.explain(&r); !text.IsZero() {
			example = when(r.Pack == FullPack, example) // which may have cards that another pack lacks
			explained = append(explained, Topic{keyed("rule-topic.", t.name), r.withEnds(text), r.withEnds(example)})
		}
	}
	return explained
}

// withEnds lets a message, and those within it, name the ends of the ladder as {best} and {worst}.
func (r *Rules) withEnds(m message.Message) message.Message {
	if m.IsZero() {
		return m
	}
	m.Values = slices.Clone(m.Values)
	for i, named := range m.Values {
		if inner, ok := named.Value.(message.Message); ok {
			m.Values[i].Value = r.withEnds(inner)
		}
	}
	return m.With("best", r.FaceOf(Two).Name()).With("worst", r.FaceOf(Three).Name())
}

// letters lists the values of the pack from low to high.
func (r *Rules) letters(reversed bool) message.Message {
	var all []message.Message
	for _, v := range r.Ladder() {
		all = append(all, r.FaceOf(v).Letter())
	}
	if reversed {
		slices.Reverse(all)
	}
	return message.Commas(all...)
}

func explainAim(r *Rules) (text, example message.Message) {
	return says("aim").With("first", r.Title(0)).With("last", r.Title(r.LastRank())), example
}

func explainReversed(r *Rules) (text, example message.Message) {
	twosAreSpecial := r.Twos != PlainTwos || !r.LeadTwos || r.Jokers == WildJokers || r.FoulFinish
	return when(r.Revolution != NoRevolution || r.JacksReverse, message.Sentences(says("reversed").With("values", r.letters(true)),
		when(r.jokersAbove() || r.Jokers == TrumpJokers, says("reversed-jokers")), when(twosAreSpecial, says("reversed-twos")), says("reversed-ends"))), example
}
