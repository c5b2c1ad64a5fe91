package screen

import (
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

var keyHelp = []narrate.Topic{
	{Name: "enter", Text: "play the raised cards; pass if none are; on the results, say that you are ready"},
	{Name: "space", Text: "pass; in the swap, move the other card"},
	{Name: "y", Text: "pass for the rest of this trick; again calls that off"},
	{Name: "n", Text: "out of cards and alone with bots, skip to the next round"},
	{Name: "← →", Text: "walk through the legal plays; cards raised before your turn stay up if they are legal then"},
	{Name: "3-9 t", Text: "or j q k a 2, x for a joker, or a click: raise that value"},
	{Name: "↑ ↓", Text: "lead more or fewer; so does the value again, and tab makes a pair"},
	{Name: "v", Text: "list every legal play, and raise one by its letter"},
	{Name: "bksp", Text: "backspace lowers all, to pick one by one: a value, a click or ↑ adds a card, and backspace takes it back"},
	{Name: "h", Text: "hint: raise what the expert bot would play or give, and say why; at a rated table, that round cannot raise your rating"},
	{Name: "c", Text: "switch the counter of the cards that you have not seen yet"},
	{Name: "r", Text: "review the last round, with every hand open; there t plays on from the position on show"},
	{Name: "s", Text: "settings, such as four-colour suits"},
	{Name: "/", Text: "chat, and read what was said"},
	{Name: "m", Text: "the table's menu, with the keys below and keeping the table under a name"},
	{Name: "g", Text: "standings of this game and the evening"},
	{Name: "z", Text: "pause, or unpause"},
	{Name: "o", Text: "sit out from the next deal, or play again"},
	{Name: "l", Text: "leave after this round, with no forfeit"},
	{Name: "i", Text: "copy the invitation"},
	{Name: "p", Text: "people: mute someone or, as the host, remove them"},
	{Name: "d e", Text: "as the host, whose mark is ⌂: deal a new game, and change the table"},
	{Name: "phone", Text: "away from the table, 1 2 3 4 are ↑ ↓ ← →, and 0 or backspace goes back; enter closes an empty field; tap a card or the footer"},
	{Name: "b u", Text: "switch the bell, and between Unicode and ASCII"},
	{Name: "esc", Text: "leave the table; ctrl+c disconnects, and your seat is held"},
}

// keysFor adds the keys that only some rules need.
func keysFor(rules engine.Rules) []narrate.Topic {
	keys := slices.Clone(keyHelp)
	switch rules.Jokers {
	case engine.WildJokers:
		keys = append(keys, narrate.Topic{Name: "x", Text: "spend one more wild joker on the raised play"})
	case engine.TopJokers:
		keys = append(keys, narrate.Topic{Name: "x", Text: "raise a joker alone or, once you have chosen a play, add one to it"})
	default:
	}
	if rules.SuitsMatter() {
		keys = append(keys, narrate.Topic{Name: "n", Text: "the same in the next suit, or with a run's joker in its next place; a click picks just that card"})
	}
	if rules.Runs != engine.NoRuns {
		keys = append(keys, narrate.Topic{Name: "w", Text: "raise a run, through the value that you have chosen; again for the next"})
	}
	if rules.Flying {
		keys = append(keys, narrate.Topic{Name: "f", Text: "fly, on your turn or not"})
	}
	return keys
}

// helpPage is a rule set and the keys. It is no tableHider, since the player may
// need it for the move that is due.
type helpPage struct {
	rules engine.Rules
	scroller
}

func (*helpPage) coversClock() {}

func (p *helpPage) press(e *env, k key) {
	switch k {
	case "esc", "?", "enter":
		e.back()
	default:
		p.scroller.press(k)
	}
}

func (p *helpPage) draw(e *env, f *frame) {
	f.Left(f.header, canvas.Accent.Text("President").Add(canvas.Muted, " · ").Add(canvas.Plain, "help"))
	switch t := e.view.Table; {
	case t != nil && clockStopped(t):
		f.Right(f.header, canvas.Info.Text("Clock stopped"))
	case canFly(t):
		f.Right(f.header, canvas.Badge.Text(" You can fly "))
	case t != nil && mustAct(t):
		f.Right(f.header, canvas.Badge.Text(" Your turn "))
	}

	body := f.body.Middle(90, f.body.H)
	lines := section("Rules: "+narrate.English.Text(p.rules.Summary()), append(narrate.English.Explain(p.rules), ownTitles(e.view.Table)...), body.W)
	lines = append(lines, nil)
	lines = append(lines, section("Keys", keysFor(p.rules), body.W)...)
	hints := []hint{{"esc", "back", false}}
	if p.show(f, body, lines) {
		hints = append(hints, hint{"down", fmt.Sprintf("more %d%%", p.percent), false})
	}
	f.hints(append(hints, hint{"b", "bell " + onOff(!e.view.Choices.Silent), false}, hint{"u", "ASCII " + onOff(e.ascii()), true})...)
}

// ownTitles lists the group's words for the ranks, which the rules know nothing of.
func ownTitles(t *table.View) []narrate.Topic {
	if t == nil || t.Options.Titles == "" {
		return nil
	}
	titles := make([]string, t.Rules.Seats)
	for rank := range titles {
		titles[rank] = narrate.English.Text(t.Title(engine.Rank(rank)))
	}
	return []narrate.Topic{{Name: "Titles", Text: "This table calls the ranks, from the top: " + strings.Join(titles, ", ") + "."}}
}

// section is a heading and its topics, each wrapped beside its name.
func section(heading string, topics []narrate.Topic, width int) []canvas.Line {
	margin := 0
	for _, topic := range topics {
		margin = max(margin, canvas.Width(topic.Name)+2)
	}
	lines, indent := canvas.Accent.Text(heading).Wrap(width), strings.Repeat(" ", margin)
	for _, topic := range topics {
		text := canvas.Plain.Text(topic.Text).Wrap(width - margin)
		if topic.Example != "" {
			text = append(text, canvas.Info.Text(topic.Example).Wrap(width-margin)...)
		}
		name := topic.Name + indent[canvas.Width(topic.Name):]
		for _, line := range text {
			lines = append(lines, canvas.Strong.Text(name).Join(line))
			name = indent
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
