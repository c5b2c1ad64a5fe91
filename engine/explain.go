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
			explained = append(explained, Topic{keyed("rule-topic.", t.name), text, example})
		}
	}
	return explained
}

func explainAim(r *Rules) (text, example message.Message) {
	return says("aim").With("first", r.Title(0)).With("last", r.Title(r.LastRank())), example
}

func explainReversed(r *Rules) (text, example message.Message) {
	twosAreSpecial := r.Twos != PlainTwos || !r.LeadTwos || r.Jokers == WildJokers || r.FoulFinish
	return when(r.Revolution != NoRevolution || r.JacksReverse, message.Sentences(says("reversed"),
		when(r.jokersAbove() || r.Jokers == TrumpJokers, says("reversed-jokers")), when(twosAreSpecial, says("reversed-twos")), says("reversed-ends"))), example
}
