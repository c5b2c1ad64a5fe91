package screen

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/career"
	"president/server/internal/screen/review"
)

// pageRounds is how many rounds a page of history has: what the smallest window holds.
const pageRounds = 12

// historyPage is one player's rounds, newest first, a page at a time.
type historyPage struct {
	*model
	lifetime
	name    string          // "" is the player's own
	trail   []lobby.RoundID // the round that each page so far comes before; empty until one has come
	rounds  []lobby.PastRound
	older   bool // there is a further page
	loading bool
	failure error
	cursor  int
}

func (m *model) openHistory(name string) {
	p := &historyPage{model: m, lifetime: m.newLifetime(), name: name}
	m.open(p)
	p.turnTo([]lobby.RoundID{0}, 0)
}

// turnTo fetches the page at the end of a trail. The one on show stays until then.
func (p *historyPage) turnTo(trail []lobby.RoundID, cursor int) {
	if p.loading {
		return
	}
	p.loading = true
	archive, name := p.session.archive(), p.name
	fetch(p.model, p.lifetime, func(ctx context.Context) ([]lobby.PastRound, error) {
		return archive.History(ctx, name, trail[len(trail)-1], pageRounds+1)
	}, func(rounds []lobby.PastRound, err error) {
		p.loading, p.failure, p.trail = false, err, trail
		p.rounds, p.older = rounds[:min(len(rounds), pageRounds)], len(rounds) > pageRounds
		p.cursor = max(0, min(cursor, len(p.rounds)-1))
	})
}

func (p *historyPage) press(k key) {
	switch {
	case k == "esc":
		p.back()
	case k == "up" && p.cursor > 0:
		p.cursor--
	case k == "down" && p.cursor < len(p.rounds)-1:
		p.cursor++
	case k == "up" && len(p.trail) > 1:
		p.turnTo(p.trail[:len(p.trail)-1], pageRounds-1)
	case (k == "left" || k == "pgup") && len(p.trail) > 1:
		p.turnTo(p.trail[:len(p.trail)-1], 0)
	case (k == "right" || k == "pgdown" || k == "down") && p.older:
		p.turnTo(append(slices.Clip(p.trail), p.rounds[len(p.rounds)-1].ID), 0)
	case (k == "enter" || k == "r") && len(p.rounds) > 0:
		p.review(p.rounds[p.cursor])
	}
}

// review shows the player under the name that they have now.
func (p *historyPage) review(round lobby.PastRound) {
	record := round.Record
	record.Players = slices.Clone(record.Players)
	record.Players[round.Seat] = cmp.Or(p.name, p.view.Name)
	if reel, err := review.New(record, round.Seat); p.try(err) {
		p.openReview(reel)
	}
}

func (p *historyPage) draw(f *frame) {
	f.title("History", cmp.Or(p.name, p.view.Name))
	hints := []hint{{"esc", "back", false}}
	switch {
	case p.failure != nil:
		f.failure(p.failure)
	case len(p.rounds) > 0:
		p.drawRounds(f)
		hints = []hint{{"down", "choose", true}, {"enter", "review", false}, hints[0]}
	case !p.loading:
		f.paragraph(f.body, canvas.Muted.Text(noRounds))
	}
	if p.older || len(p.trail) > 1 {
		f.Right(f.header, canvas.Muted.Text(fmt.Sprint("page ", len(p.trail))))
		hints = slices.Insert(hints, len(hints)-1, hint{"right", "page", false})
	}
	f.hints(hints...)
}

func (p *historyPage) drawRounds(f *frame) {
	r := f.sheet(76)
	career.RoundHeadings(&f.Canvas, r.CutTop(1))
	list := r.CutTop(pageRounds)
	for i, round := range p.rounds {
		career.Round(&f.Canvas, list.Row(i), round, p.now(), i == p.cursor)
		f.onClick(list.Row(i), func() { p.cursor = i; p.press("enter") })
	}
	about := career.Company(p.rounds[p.cursor])
	if p.problem != "" {
		about = canvas.Bad.Text(p.problem)
	}
	r.H = min(r.H, 5)
	f.paragraph(r, about.Cut(r.W*r.H))
}
