package screen

import (
	"president/server/internal/screen/board"
	"president/table"
)

// standingsPage is everyone's points at the player's table.
type standingsPage struct {
	order board.Period
	scroller
}

func (*standingsPage) hidesTable() {}

func openStandings(e *env) { e.open(&standingsPage{}) }

// periodsOf is the periods that a table counts points over.
func periodsOf(t *table.View) []board.Period {
	if t.Name == "" {
		return []board.Period{board.ThisGame, board.ThisEvening}
	}
	return []board.Period{board.ThisGame, board.ThisEvening, board.AllTime}
}

func (p *standingsPage) bindings(*env) []binding {
	return []binding{
		{key: "right", also: []key{"left", "tab"}, offer: named, label: say("keys.order"), do: func(e *env) {
			p.order = cycle(periodsOf(e.view.Table), p.order, either(e.pressed == "left", -1, +1))
		}},
		p.scrolling(),
		goBack("g"),
	}
}

func (p *standingsPage) draw(e *env, f *frame) {
	t := e.view.Table
	f.title(say("felt.standings"), e.words.Key(p.order.Name()))
	if all, err := e.session.Session.Reader().Standings(""); e.try(err) { // not charged, as drawing is no input
		r := f.sheet(84)
		heading, rows := board.Standings{
			Words: e.words, Rows: all.Rows, Periods: periodsOf(t), Order: p.order, Reader: e.view.Name, Seats: len(t.Seats),
		}.Lines(r.W)
		f.Left(r.CutTop(1), heading)
		p.show(f, r, rows)
	}
}
