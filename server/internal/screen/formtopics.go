package screen

import (
	"cmp"
	"strings"
	"sync"

	"president/engine"
	"president/engine/message"
)

// The topics that the engine's menu does not name, or that are drawn in their own way.
const (
	gameTopic   message.Key = "rule-menu.group-game"
	leadsTopic  message.Key = "rule-menu.group-leads"
	placesTopic message.Key = "rule-menu.group-places"
	tableTopic  message.Key = "form.table"
	deckTopic   message.Key = "form.deck"
)

var formTopics = []message.Key{tableTopic, "rule-menu.group-special", "rule-menu.group-answering", leadsTopic, deckTopic, placesTopic}

// movedRules is the options that the form has under another topic than the engine's menu.
// Those with none are only a name for a value of another option, and are left out.
var movedRules = map[message.Key]message.Key{
	"rule-menu.rounds-in-a-game": gameTopic, "rule-menu.points-to-win": gameTopic,
	"rule-menu.first-lead": leadsTopic, "rule-menu.seating-order": placesTopic, "rule-menu.titles": placesTopic,
	"rule-menu.play-to-11": "", "rule-menu.three-of-clubs-starts": "", "rule-menu.more-ranks": "",
}

var rulesByTopic = sync.OnceValue(func() map[message.Key][]engine.Option {
	topics := map[message.Key][]engine.Option{}
	common, more := engine.Menu()
	for _, rule := range append(common, more...) {
		topic, moved := movedRules[rule.Name().Key]
		if !moved {
			topic = cmp.Or(rule.Group().Key, deckTopic)
		}
		topics[topic] = append(topics[topic], rule)
	}
	return topics
})

func (p *formPage) topicRows(e *env, topic message.Key) []option {
	if topic == tableTopic {
		return p.tableRows(e)
	}
	return p.ruleRows(e, topic)
}

// topicRow leads to a topic, and its note says what is set there.
func (p *formPage) topicRow(e *env, topic message.Key) option {
	row := e.door(topic, "form.more", say("form.all-off"), func(e *env) { e.open(&topicPage{form: p, topic: topic}) })
	if row.off = true; topic == tableTopic {
		row.value = e.words.Key(either[message.Key](p.setup.Private, "form.private", "form.public")) + " " + row.value
	}
	var set []string
	for _, option := range p.topicRows(e, topic) {
		if !option.off && !option.opens {
			set = append(set, e.words.Text(say("form.set").Text("name", option.name).Text("value", option.value)))
		}
	}
	if set != nil {
		row.about = strings.Join(set, " ")
	}
	return row
}

// topicPage is the form's choices on one topic.
type topicPage struct {
	options
	form  *formPage
	topic message.Key
}

func (p *topicPage) bindings(e *env) []binding {
	rows := p.form.topicRows(e, p.topic)
	row := p.current(rows)
	return []binding{
		{key: "enter", off: !row.opens, offer: named, label: say("keys.edit"), do: func(*env) { row.step(+1) }},
		p.walking(rows),
		p.stepping(rows, "right", named.when(!row.opens), "keys.change"),
		goBack("enter"),
	}
}

func (p *topicPage) draw(e *env, f *frame) {
	p.form.drawRows(e, f, say(p.topic), &p.options, p.form.topicRows(e, p.topic))
}
