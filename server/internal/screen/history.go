package screen

import (
	"cmp"
	"context"
	"slices"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/career"
)

// pageRounds is how many rounds a page of history has.
const pageRounds = 12

// historyPage is one player's rounds, newest first, a page at a time.
type historyPage struct {
	name    string          // "" is the player's own
	starts  []lobby.RoundID // the round that each page so far comes before; empty until one has come
	rounds  []lobby.PastRound
	private int  // how many rounds the reader may not see
	older   bool // there is a further page
	loading bool
	failure error
	listCursor
}

// ledger is what one read of a history brings.
type ledger struct {
	rounds  []lobby.PastRound
	private int
}

func openHistory(e *env, name string) {
	p := &historyPage{name: name}
	e.open(p)
	p.turnTo(e, []lobby.RoundID{0}, 0)
}

// turnTo fetches the page for the last of starts. The one on show stays until then.
func (p *historyPage) turnTo(e *env, starts []lobby.RoundID, cursor int) {
	if p.loading {
		return
	}
	p.loading = true
	archive, name := e.archive(), p.name
	startTask(e, p, func(ctx context.Context) (read ledger, err error) {
		if read.rounds, err = archive.Ledger(ctx, name, starts[len(starts)-1], pageRounds+1); err == nil {
			read.private, err = archive.PrivateRounds(ctx, name)
		}
		return read, err
	}, func(read ledger, err error) {
		rounds := read.rounds
		p.loading, p.failure, p.starts, p.private = false, err, starts, read.private
		p.rounds, p.older = rounds[:min(len(rounds), pageRounds)], len(rounds) > pageRounds
		p.cursor = max(0, min(cursor, len(p.rounds)-1))
	})
}

func (p *historyPage) bindings(*env) []binding {
	empty := len(p.rounds) == 0
	return []binding{
		{key: "down", also: []key{"up"}, do: p.move, offer: named.when(!empty), label: say("keys.choose")},
		{key: "enter", off: empty, offer: named, label: say("keys.review"), do: func(e *env) { p.review(e, p.rounds[p.cursor]) }},
		{key: "right", also: []key{"left", "pgup", "pgdown"}, do: p.move, offer: spare.when(p.paged()), label: say("keys.page")},
		goBack(),
	}
}

func (p *historyPage) move(e *env) {
	switch k := e.pressed; {
	case k == "up" && p.cursor > 0:
		p.cursor--
	case k == "down" && p.cursor < len(p.rounds)-1:
		p.cursor++
	case k == "up" && len(p.starts) > 1:
		p.turnTo(e, p.starts[:len(p.starts)-1], pageRounds-1)
	case (k == "left" || k == "pgup") && len(p.starts) > 1:
		p.turnTo(e, p.starts[:len(p.starts)-1], 0)
	case (k == "right" || k == "pgdown" || k == "down") && p.older:
		p.turnTo(e, append(slices.Clip(p.starts), p.rounds[len(p.rounds)-1].ID), 0)
	}
}

// review shows the player under the name that they have now.
func (p *historyPage) review(e *env, round lobby.PastRound) {
	if round.Unfinished {
		e.refuse(say("keyrefusal.no-end"))
		return
	}
	record := round.Record
	record.Players = slices.Clone(record.Players)
	record.Players[round.Seat] = cmp.Or(p.name, e.view.Name)
	e.reviewRound(record, "", round.Seat)
}

func (p *historyPage) draw(e *env, f *frame) {
	f.title(say("career.history"), cmp.Or(p.name, e.view.Name))
	switch {
	case p.failure != nil:
		drawFailure(e, f, p.failure)
	case len(p.rounds) > 0:
		p.drawRounds(e, f)
	case p.private > 0:
		f.paragraph(f.body, canvas.Info.Text(e.words.PrivateRounds(p.private).Spoken))
	case !p.loading:
		f.paragraph(f.body, e.words.Word(canvas.Muted, "career.no-rounds"))
	}
}

func (p *historyPage) paged() bool { return p.older || len(p.starts) > 1 }

// extent says which page is on show and what no page has, as fully as fits in width.
func (p *historyPage) extent(e *env, width int) canvas.Line {
	var page canvas.Line
	if p.paged() {
		page = canvas.Muted.Text("  " + e.words.Text(say("career.page").Int("page", len(p.starts))))
	}
	if p.private == 0 {
		return page
	}
	private := e.words.PrivateRounds(p.private)
	long, short := e.words.Styled(private.Long), e.words.Styled(private.Short)
	return canvas.Fit(width, long.Join(page), short.Join(page), short)
}

func (p *historyPage) drawRounds(e *env, f *frame) {
	f.Right(f.header, p.extent(e, f.header.W/2))
	r := f.sheet()
	f.footnote(&r, 2, e.problemOr(career.Company(e.words, p.rounds[p.cursor]).Cut(3*r.W-10)))
	career.RoundHeadings(&f.Canvas, e.words, r.CutTop(1))
	for i, row := range p.visible(r, len(p.rounds)) {
		round := p.rounds[i]
		career.Round(&f.Canvas, e.words, row, round, e.now(), i == p.cursor)
		f.onClick(row, func() { p.cursor = i; p.review(e, round) })
	}
}
