package screen

import (
	"context"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/career"
	"president/server/internal/screen/phrase"
)

// leaders is how many players the leaderboard lists.
const leaders = 100

// leaderboardPage is the best players, with a way to each one's profile.
type leaderboardPage struct {
	listCursor
	loaded  bool
	players []lobby.Profile
}

func openLeaderboard(e *env) {
	p, archive := &leaderboardPage{}, e.archive()
	e.open(p)
	startTask(e, p,
		func(context.Context) ([]lobby.Profile, error) { return archive.Top(leaders), nil },
		func(players []lobby.Profile, _ error) { p.players, p.loaded = players, true })
}

func (p *leaderboardPage) bindings(*env) []binding {
	return []binding{
		p.scrolling(len(p.players), named),
		{key: "enter", off: len(p.players) == 0, offer: named, label: say("keys.profile"), do: func(e *env) { openProfile(e, p.players[p.cursor].Name) }},
		goBack(),
	}
}

func (p *leaderboardPage) draw(e *env, f *frame) {
	f.title(say("career.leaderboard"), "")
	if len(p.players) == 0 {
		if p.loaded {
			f.paragraph(f.body, e.words.Word(canvas.Muted, "career.nobody"))
		}
		return
	}
	f.Right(f.header, canvas.Muted.Text(phrase.Provisional+" "+e.words.Key("career.provisional")))
	r := f.sheet()
	career.LeaderHeadings(&f.Canvas, e.words, r.CutTop(1))
	for i, row := range p.visible(r, len(p.players)) {
		player := p.players[i]
		career.Leader(&f.Canvas, e.words, row, i+1, player, i == p.cursor, !e.view.Guest && player.Name == e.view.Name)
		f.onClick(row, func() { p.cursor = i; openProfile(e, player.Name) })
	}
}
