package screen

import (
	"fmt"
	"math"
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
)

var keyHelp = []engine.Topic{
	{Name: "enter", Text: "play the raised cards; pass if none are"},
	{Name: "space", Text: "pass; in the swap, move the other card"},
	{Name: "← →", Text: "walk through the legal plays"},
	{Name: "3-9 t", Text: "or j q k a 2, x for a joker, or a click: raise that value"},
	{Name: "↑ ↓", Text: "lead more or fewer; so does the value again, and tab makes a pair"},
	{Name: "h", Text: "hint: raise what the expert bot would play or give, and say why"},
	{Name: "c", Text: "switch the counter of the cards that you have not seen yet"},
	{Name: "r", Text: "review the last round, with every hand open"},
	{Name: "s", Text: "settings, such as four-colour suits"},
	{Name: "/", Text: "chat, and read what was said"},
	{Name: "p", Text: "people: mute someone, or remove them from a table that you set up"},
	{Name: "b u", Text: "switch the bell, and between Unicode and ASCII"},
	{Name: "esc", Text: "leave the table; ctrl+c disconnects, and your seat is held"},
}

// keysFor adds the keys that only some rules need.
func keysFor(rules engine.Rules) []engine.Topic {
	keys := slices.Clone(keyHelp)
	if rules.Jokers == engine.WildJokers {
		keys = append(keys, engine.Topic{Name: "x", Text: "spend one more wild joker on the raised play"})
	}
	if rules.Flying {
		keys = append(keys, engine.Topic{Name: "f", Text: "fly, on your turn or not"})
	}
	return keys
}

// helpPage is a rule set and the keys. It is no tableHider, since the player may
// need it for the move that is due.
type helpPage struct {
	rules        engine.Rules
	scroll, rows int
}

func (*helpPage) coversClock() {}

func (p *helpPage) press(e *env, k key) {
	switch k {
	case "up":
		p.scroll--
	case "down":
		p.scroll++
	case "home":
		p.scroll = 0
	case "end":
		p.scroll = math.MaxInt16 // drawing brings it back to the last screenful
	case "pgup":
		p.scroll -= p.rows
	case "pgdown", "space":
		p.scroll += p.rows
	case "esc", "?", "enter":
		e.back()
	}
}

func (p *helpPage) draw(e *env, f *frame) {
	f.Left(f.header, canvas.Accent.Text("President").Add(canvas.Muted, " · ").Add(canvas.Plain, "help"))
	switch t := e.view.Table; {
	case canFly(t):
		f.Right(f.header, canvas.Badge.Text(" You can fly "))
	case t != nil && mustAct(t):
		f.Right(f.header, canvas.Badge.Text(" Your turn "))
	}

	body := f.body.Middle(90, f.body.H)
	lines := section("Rules: "+p.rules.Summary(), p.rules.Explain(), body.W)
	lines = append(lines, nil)
	lines = append(lines, section("Keys", keysFor(p.rules), body.W)...)
	p.rows, p.scroll = body.H, max(0, min(p.scroll, len(lines)-body.H))
	for i, line := range lines[p.scroll:] {
		f.Left(body.Row(i), line)
	}

	hints := []hint{{"esc", "back", false}}
	if len(lines) > body.H {
		hints = append(hints, hint{"down", fmt.Sprintf("more %d%%", 100*(p.scroll+body.H)/len(lines)), false})
	}
	f.hints(append(hints, hint{"b", "bell " + onOff(!e.view.Choices.Silent), false}, hint{"u", "ASCII " + onOff(e.ascii()), true})...)
}

// section is a heading and its topics, each wrapped beside its name.
func section(heading string, topics []engine.Topic, width int) []canvas.Line {
	margin := 0
	for _, topic := range topics {
		margin = max(margin, canvas.Width(topic.Name)+2)
	}
	lines := canvas.Accent.Text(heading).Wrap(width)
	for _, topic := range topics {
		text := canvas.Plain.Text(topic.Text).Wrap(width - margin)
		if topic.Example != "" {
			text = append(text, canvas.Info.Text(topic.Example).Wrap(width-margin)...)
		}
		name := topic.Name
		for _, line := range text {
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
