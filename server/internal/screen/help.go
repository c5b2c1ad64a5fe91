package screen

import (
	"fmt"

	"president/engine"
	"president/server/internal/screen/canvas"
)

var keyHelp = []engine.Topic{
	{Name: "enter", Text: "play the raised cards; pass if none are"},
	{Name: "space", Text: "pass; in the swap, move the other card"},
	{Name: "← →", Text: "walk through the legal plays"},
	{Name: "3-9 t", Text: "or j q k a 2, x for a joker, or a click: raise that value"},
	{Name: "↑ ↓", Text: "lead more or fewer; so does the value again, and tab makes a pair"},
	{Name: "/", Text: "chat, and read what was said"},
	{Name: "b u", Text: "switch the bell, and between Unicode and ASCII"},
	{Name: "esc", Text: "leave the table; ctrl+c disconnects, and your seat is held"},
}

// helpPage is the keys and the rules in force.
type helpPage struct {
	*model
	scroll, rows int
}

func (p *helpPage) press(k key) {
	switch k {
	case "up":
		p.scroll--
	case "down":
		p.scroll++
	case "pgup":
		p.scroll -= p.rows
	case "pgdown", "space":
		p.scroll += p.rows
	case "esc", "?", "enter":
		p.back()
	}
}

func (p *helpPage) draw(f *frame) {
	rules := p.view.Defaults.Rules
	f.Left(f.header, canvas.Accent.Text("President").Add(canvas.Muted, " · ").Add(canvas.Plain, "help"))
	if t := p.view.Table; t != nil {
		rules = t.Rules
		if mustAct(t) {
			f.Right(f.header, canvas.Badge.Text(" Your turn "))
		}
	}

	body := f.body.Middle(90, f.body.H)
	lines := section("Keys", keyHelp, body.W)
	lines = append(lines, nil)
	lines = append(lines, section("Rules: "+rules.String(), rules.Explain(), body.W)...)
	p.rows, p.scroll = body.H, max(0, min(p.scroll, len(lines)-body.H))
	for i, line := range lines[p.scroll:] {
		f.Left(body.Row(i), line)
	}

	hints := []hint{{"esc", "back", false}}
	if len(lines) > body.H {
		hints = append(hints, hint{"down", fmt.Sprintf("more %d%%", 100*(p.scroll+body.H)/len(lines)), false})
	}
	f.hints(append(hints, hint{"b", "bell " + onOff(p.display.bell), false}, hint{"u", "ASCII " + onOff(p.display.ascii), true})...)
}

// section is a heading and its topics, each wrapped beside its name.
func section(heading string, topics []engine.Topic, width int) []canvas.Line {
	margin := 0
	for _, topic := range topics {
		margin = max(margin, canvas.Width(topic.Name)+2)
	}
	lines := canvas.Accent.Text(heading).Wrap(width)
	for _, topic := range topics {
		text := canvas.Plain.Text(topic.Text)
		if topic.Example != "" {
			text = text.Add(canvas.Muted, " "+topic.Example)
		}
		name := topic.Name
		for _, line := range text.Wrap(width - margin) {
			lines = append(lines, canvas.Strong.Text(fmt.Sprintf("%-*s", margin, name)).Join(line))
			name = ""
		}
	}
	return lines
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
