package screen

import (
	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/cardart"
)

var (
	glyphChoices = []lobby.Glyphs{lobby.AutoGlyphs, lobby.UnicodeGlyphs, lobby.ASCIIGlyphs}
	glyphNames   = [...]message.Key{lobby.AutoGlyphs: "settings.auto", lobby.UnicodeGlyphs: "settings.unicode", lobby.ASCIIGlyphs: "settings.ascii"}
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

func openSettings(e *env) { e.open(&settingsPage{}) }

func (p *settingsPage) rows(e *env) []option {
	choices := e.view.Choices
	rows := []option{
		e.toggle("settings.suits", "settings.suits-about", choices.FourColour, e.switchSuits),
		e.toggle("settings.bell", "settings.bell-about", !choices.Silent, e.switchBell),
		e.toggle("settings.counter", "settings.counter-about", choices.Counter, e.switchCounter),
		e.option("settings.glyphs", glyphNames[choices.Glyphs], say("settings.glyphs-about"), func(by int) { stepGlyphs(e, by) }),
		e.toggle("settings.auto-pass", "settings.auto-pass-about", choices.AutoPass, e.switchAutoPass),
		coachOption(e),
		languageOption(e),
	}
	if e.view.Guest || e.view.Table != nil || e.view.Tournament != nil {
		return rows
	}
	rows = append(rows, e.door("settings.name", "settings.name-value", say("settings.name-about").Text("name", e.view.Name), askName))
	if e.venue.Solo {
		return rows
	}
	return append(rows,
		e.door("settings.add-device", "settings.add-device-value", say("settings.add-device-about").Text("name", e.view.Name), showLinkCode),
		e.door("settings.link", "settings.link-value", say("settings.link-about"), askLinkCode),
		e.door("settings.devices", "settings.devices-value", say("settings.devices-about"), showDevices),
	)
}

func stepGlyphs(e *env, by int) {
	e.changeChoices(func(c *lobby.Choices) { c.Glyphs = cycle(glyphChoices, c.Glyphs, by) })
	e.speak() // the terminal may now show another language, or no longer
}

func (p *settingsPage) bindings(e *env) []binding {
	rows := p.rows(e)
	return []binding{p.walking(rows), p.stepping(rows, "enter", named, "keys.change"), goBack()}
}

func (p *settingsPage) draw(e *env, f *frame) {
	f.title(say("settings.title"), e.view.Name)
	rows, r := p.rows(e), f.sheet()
	if r.W < besideWidth { // the cards show what a choice does
		e.words.Faces.Row(&f.Canvas, r.CutTop(cardart.Tiny.H), cardart.Tiny, sampleCards, nil)
	}
	if beside := p.show(e, f, r, rows); beside.H >= cardart.Normal.H {
		e.words.Faces.Row(&f.Canvas, beside.CutTop(cardart.Normal.H), cardart.Normal, sampleCards, nil)
	}
}
