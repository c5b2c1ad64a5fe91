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
	p, archive := &leaderboardPage{}, e.session.archive()
	e.open(p)
	startTask(e, p,
		func(context.Context) ([]lobby.Profile, error) { return archive.Top(leaders), nil },
		func(players []lobby.Profile, _ error) { p.players, p.loaded = players, true })
}

func (p *leaderboardPage) press(e *env, k key) {
	switch k {
	case "enter":
		if len(p.players) > 0 {
			openProfile(e, p.players[p.cursor].Name)
		}
	case "esc":
		e.back()
	default:
		p.scroll(k, len(p.players))
	}
}

func (p *leaderboardPage) draw(e *env, f *frame) {
	f.title("Leaderboard", "")
	if len(p.players) == 0 {
		if p.loaded {
			f.paragraph(f.body, canvas.Muted.Text("Nobody is rated yet. Finish a round with an SSH key, and be the first."))
		}
		f.hints(hint{"esc", "back", false})
		return
	}
	f.Right(f.header, canvas.Muted.Text(phrase.Provisional+" provisional"))
	r := f.sheet(66)
	career.LeaderHeadings(&f.Canvas, r.CutTop(1))
	for i, row := range p.visible(r, len(p.players)) {
		player := p.players[i]
		career.Leader(&f.Canvas, row, i+1, player, i == p.cursor, !e.view.Guest && player.Name == e.view.Name)
		f.onClick(row, func() { p.cursor = i; p.press(e, "enter") })
	}
	f.hints(hint{"down", "choose", false}, hint{"enter", "profile", false}, hint{"esc", "back", false})
}
