package screen

import (
	"fmt"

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

func (p *standingsPage) press(e *env, k key) {
	switch k {
	case "esc", "g":
		e.back()
	case "left":
		p.order = cycle(periodsOf(e.view.Table), p.order, -1)
	case "right", "tab":
		p.order = cycle(periodsOf(e.view.Table), p.order, +1)
	default:
		p.scroller.press(k)
	}
}

func (p *standingsPage) draw(e *env, f *frame) {
	t := e.view.Table
	f.title("Standings", p.order.String())
	hints := []hint{{"right", "order", false}}
	if all, err := e.session.Standings(); e.try(err) {
		r := f.sheet(84)
		heading, rows := board.Standings{
			Rows: all, Periods: periodsOf(t), Order: p.order, Reader: e.view.Name, Seats: len(t.Seats),
		}.Lines(r.W)
		f.Left(r.CutTop(1), heading)
		if p.show(f, r, rows) {
			hints = append(hints, hint{"down", fmt.Sprintf("more %d%%", p.percent), false})
		}
	}
	f.hints(append(hints, hint{"esc", "back", false})...)
}
