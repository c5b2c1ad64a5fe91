package narrate

import (
	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Topic is one paragraph of the rules in force.
type Topic struct{ Name, Text, Example string }

// Explain writes out exactly the rules in force.
func (p *Printer) Explain(rules engine.Rules) (topics []Topic) {
	for _, t := range rules.Explain() {
		topics = append(topics, Topic{p.Text(t.Name), p.Text(t.Text), p.Text(t.Example)})
	}
	return topics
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
