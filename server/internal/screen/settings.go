package screen

import (
	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

var (
	glyphChoices = []lobby.Glyphs{lobby.AutoGlyphs, lobby.UnicodeGlyphs, lobby.ASCIIGlyphs}
	glyphNames   = [...]string{lobby.AutoGlyphs: "auto", lobby.UnicodeGlyphs: "Unicode", lobby.ASCIIGlyphs: "ASCII"}
	sampleCards  = engine.Cards{
		engine.NewCard(engine.Jack, engine.Clubs), engine.NewCard(engine.Queen, engine.Diamonds),
		engine.NewCard(engine.King, engine.Hearts), engine.NewCard(engine.Ace, engine.Spades),
	}
)

// settingsPage is the player's choices and, in the lobby, their name and devices.
type settingsPage struct {
	options
}

func (*settingsPage) hidesTable() {}

func (p *settingsPage) rows(e *env) []option {
	choices := e.view.Choices
	rows := []option{
		{"Four-colour suits", onOff(choices.FourColour), "Green clubs and blue diamonds.", func(int) { e.switchSuits() }},
		{"Bell", onOff(!choices.Silent), "Rings when your turn comes, and before it runs out.", func(int) { e.switchBell() }},
		{"Card counter", onOff(choices.Counter), "Shows the cards that you have not seen yet.", func(int) { e.switchCounter() }},
		{"Characters", glyphNames[choices.Glyphs], "Choose ASCII if the cards look broken. Auto goes by your terminal.", func(by int) { stepGlyphs(e, by) }},
		{"Auto-pass", onOff(choices.AutoPass), "Passes for you when you can play nothing.", func(int) { e.switchAutoPass() }},
		coachOption(e),
	}
	if e.view.Guest || e.view.Table != nil {
		return rows
	}
	rows = append(rows, option{"Name", "change…", "Others see you as " + e.view.Name + ".", func(int) { askName(e) }})
	if e.venue.Solo {
		return rows
	}
	return append(rows,
		option{"Add a device", "get code…", "Play as " + e.view.Name + " from another device too: get a code here, and enter it there.", func(int) { showLinkCode(e) }},
		option{"Link this device", "use code…", "Enter the code from your other device, and go on here as that player.", func(int) { askLinkCode(e) }},
		option{"Your devices", "list…", "See the keys that play as you, and unlink one.", func(int) { showDevices(e) }},
	)
}

func stepGlyphs(e *env, by int) {
	e.changeChoices(func(c *lobby.Choices) { c.Glyphs = cycle(glyphChoices, c.Glyphs, by) })
}

func (p *settingsPage) press(e *env, k key) {
	switch k {
	case "esc":
		e.back()
	case "enter":
		p.rows(e)[p.cursor].step(+1)
	default:
		p.options.press(k, p.rows(e))
	}
}

func (p *settingsPage) draw(e *env, f *frame) {
	f.title("Settings", e.view.Name)
	rows, r := p.rows(e), f.body
	if e.view.Guest {
		f.paragraph(r.CutBottom(3), canvas.Muted.Text(narrate.English.Key("notice.guest")))
	}
	size := cardart.Tiny
	if f.rule.H > 0 {
		size = cardart.Normal
	}
	r = r.Middle(64, size.H+len(rows)+5)
	cardart.Row(&f.Canvas, r.CutTop(size.H), size, sampleCards, nil)
	if r.H >= len(rows)+4 { // the two lines about the option come before a gap
		r.CutTop(1)
	}
	p.options.draw(f, r.CutTop(len(rows)).Middle(minWidth+2, len(rows)), rows)
	r.CutTop(1)

	about := canvas.Info.Text(rows[p.cursor].about)
	if e.problem != "" {
		about = canvas.Bad.Text(e.problem)
	}
	for i, line := range about.Balance(r.W) {
		f.Centre(r.Row(i), line)
	}
	f.hints(hint{"down", "choose", false}, hint{"enter", "change", false}, hint{"esc", "back", false})
}
