package screen

import (
	"cmp"
	"slices"
	"strings"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

// helpNames is how the help writes the keys that stand for several.
var helpNames = map[key]string{"right": "← →", "down": "↑ ↓", valueKeys: "3…A"}

// keyTopics is the keys that a table with some rules has.
func keyTopics(e *env, rules engine.Rules) (topics []narrate.Topic) {
	empty := &env{words: e.words, view: lobby.View{Table: &table.View{Setup: table.Setup{Rules: rules}, You: engine.NoSeat}}}
	for _, b := range (&tablePage{state: &tableState{}}).bindings(empty) {
		if b.help != "" {
			topics = append(topics, narrate.Topic{Name: cmp.Or(helpNames[b.key], string(b.key)), Text: e.words.Key(b.help)})
		}
	}
	if e.size.Width >= phoneWidth {
		return topics
	}
	return append(topics, narrate.Topic{Name: e.words.Key("keyhelp.phone"), Text: e.words.Key("keyhelp.stand-ins")})
}

// helpPage is the keys, and then a rule set. It is no tableHider, since the player may
// need it for the move that is due.
type helpPage struct {
	rules     engine.Rules
	rulesOnly bool
	scroller
	lines []canvas.Line // as wrapped for width
	width int
}

func (*helpPage) coversClock() {}

func (p *helpPage) bindings(*env) []binding {
	return []binding{p.scrolling(), goBack("enter"), {key: "?", label: say("keys.help"), do: (*env).back}}
}

func (p *helpPage) draw(e *env, f *frame) {
	f.title(say("header.game"), e.words.Key("header.help"))
	switch t := e.view.Table; {
	case t != nil && clockStopped(t):
		f.Right(f.header, e.words.Word(canvas.Info, "header.clock-stopped"))
	case canFly(t):
		f.Right(f.header, canvas.Badge.Text(" "+e.words.Key("header.can-fly")+" "))
	case t != nil && mustAct(t):
		f.Right(f.header, canvas.Badge.Text(" "+e.words.Key("header.your-turn")+" "))
	}

	body := f.body
	if p.width != body.W {
		heading := e.words.Text(say("keyhelp.rules").With("rules", p.rules.Summary()))
		p.width, p.lines = body.W, section(heading, append(e.words.Explain(p.rules), ownTitles(e)...), body.W)
		if !p.rulesOnly {
			p.lines = slices.Concat(section(e.words.Key("keyhelp.keys"), keyTopics(e, p.rules), body.W), []canvas.Line{nil}, p.lines)
		}
	}
	p.show(f, body, p.lines)
}

// ownTitles lists the group's words for the ranks, which the rules know nothing of.
func ownTitles(e *env) []narrate.Topic {
	t := e.view.Table
	if t == nil || t.Options.Titles == "" {
		return nil
	}
	text := say("keyhelp.own-titles").With("titles", rankTitles(t.Setup))
	return []narrate.Topic{{Name: e.words.Key("keyhelp.titles"), Text: e.words.Text(text)}}
}

// section is a heading and its topics, each wrapped beside its name.
func section(heading string, topics []narrate.Topic, width int) []canvas.Line {
	margin := 0
	for _, topic := range topics {
		margin = max(margin, canvas.Width(topic.Name)+2)
	}
	lines, indent := canvas.Info.Text(heading).Wrap(width), strings.Repeat(" ", margin)
	spans := make(canvas.Line, 0, 12*len(topics)) // for all the lines, in one piece
	for _, topic := range topics {
		text := canvas.Plain.Text(topic.Text).Wrap(width - margin)
		if topic.Example != "" {
			text = append(text, canvas.Muted.Text(topic.Example).Wrap(width-margin)...)
		}
		name := topic.Name
		for _, line := range text {
			from := len(spans)
			spans = append(append(spans, canvas.Span{Style: canvas.Strong, Text: name}, canvas.Span{Text: indent[canvas.Width(name):]}), line...)
			lines = append(lines, spans[from:])
			name = ""
		}
	}
	return lines
}
