package narrate

import (
	"slices"
	"sync/atomic"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Topic is one paragraph of the rules in force.
type Topic struct{ Name, Text, Example string }

// lastTopics spares every frame of the help the wording of the same rules.
var lastTopics atomic.Pointer[ruleTopics]

type ruleTopics struct {
	printer *Printer
	rules   engine.Rules
	topics  []Topic
}

// Explain writes out exactly the rules in force.
func (p *Printer) Explain(rules engine.Rules) []Topic {
	last := lastTopics.Load()
	if last == nil || last.printer != p || last.rules != rules {
		last = &ruleTopics{printer: p, rules: rules}
		for _, t := range rules.Explain() {
			last.topics = append(last.topics, Topic{p.Text(t.Name), p.Text(t.Text), p.Text(t.Example)})
		}
		lastTopics.Store(last)
	}
	return slices.Clone(last.topics)
}

// Option is a line of the rules' menu, as it is set in some rules.
type Option struct {
	Group, Name, Value, About string
	Off                       bool
}

// Option words a line of the rules' menu.
func (p *Printer) Option(o engine.Option, rules engine.Rules) Option {
	value := p.Text(o.Value(rules))
	return Option{p.Text(o.Group()), p.Text(o.Name()), value, p.Text(o.About(rules)), value == p.Key("rule-menu.off")}
}

// reason is why the expert advises a move.
func reason(a bot.Advice) message.Message { return message.New(a.Reason) }
