package screen

import (
	"strconv"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// tournamentFormPage sets up a tournament.
type tournamentFormPage struct {
	options
	format lobby.Format
}

func openTournamentForm(e *env) {
	e.open(&tournamentFormPage{format: lobby.UsualFormat(e.view.Defaults)})
}

func (p *tournamentFormPage) rows(e *env) []option {
	format, preset := &p.format, rulesByTopic()[gameTopic][0]
	count := func(name message.Key, n *int) option {
		return option{name: e.words.Key(name), value: strconv.Itoa(*n), about: e.words.Text(say(name).In("about")), step: func(by int) {
			if *n += by; !e.try(format.Check()) {
				*n -= by
			}
		}}
	}
	game := e.words.Option(preset, format.Setup.Rules)
	return []option{
		{name: game.Name, value: game.Value, about: game.About, step: func(by int) { format.Setup.Rules, _ = preset.Step(format.Setup.Rules, by) }},
		count("tournament-form.matches", &format.Matches),
		count("tournament-form.rounds", &format.Rounds),
		e.toggle("tournament-form.final", "tournament-form.final-about", format.Final, func() { format.Final = !format.Final }),
	}
}

func (p *tournamentFormPage) bindings(e *env) []binding {
	rows := p.rows(e)
	return []binding{
		{key: "enter", do: command(lobby.OpenTournament{Format: p.format}), offer: named, label: say("keys.open")},
		p.walking(rows),
		p.stepping(rows, "right", named, "keys.change"),
		goBack(),
	}
}

func (p *tournamentFormPage) draw(e *env, f *frame) {
	f.title(say("tournament-form.title"), "")
	r, rows := f.sheet(), p.rows(e)
	p.show(e, f, r, rows)
	r.CutTop(len(rows) + 1)
	r.W = min(r.W, listWidth)
	r.CutLeft(2)
	f.Left(r, e.words.Say(canvas.Info, narrate.TournamentLength(p.format)))
}
