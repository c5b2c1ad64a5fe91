package screen

import (
	"slices"

	"president/server/internal/narrate"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// standingsPage is everyone's points at the player's table.
type standingsPage struct {
	order board.Period
	scroller
}

func (*standingsPage) hidesTable() {}

func openStandings(e *env) {
	e.open(either[page](e.view.Tournament != nil, &tournamentStandingsPage{}, &standingsPage{}))
}

// periodsOf is the periods that a table counts points over.
func periodsOf(t *table.View) []board.Period {
	if t.Name == "" {
		return []board.Period{board.ThisGame, board.ThisEvening}
	}
	return []board.Period{board.ThisGame, board.ThisEvening, board.AllTime}
}

func (p *standingsPage) bindings(*env) []binding {
	return []binding{
		{key: "right", also: []key{"left"}, offer: named, label: say("keys.order"), do: func(e *env) {
			p.order = cycle(periodsOf(e.view.Table), p.order, either(e.pressed == "left", -1, +1))
		}},
		p.scrolling(),
		goBack(),
		{key: "g", label: say("keys.standings"), do: (*env).back},
	}
}

func (p *standingsPage) draw(e *env, f *frame) {
	t := e.view.Table
	f.title(say("felt.standings"), e.words.Key(p.order.Name()))
	if all, err := e.session.Session.Reader().Standings(""); e.try(err) { // not charged, as drawing is no input
		r := f.sheet()
		heading, rows := board.Standings{
			Words: e.words, Rows: all.Rows, Periods: periodsOf(t), Order: p.order, Reader: e.view.Name, Seats: len(t.Seats),
		}.Lines(r.W)
		f.Left(r.CutTop(1), heading)
		p.show(f, r, slices.Concat(rows, absences(e, all.Rows, r.W), evenings(e, all.Evenings, r.W)))
	}
}

// absences says who missed rounds of this game, which earned them no points.
func absences(e *env, rows []table.Standing, width int) (lines []canvas.Line) {
	for _, row := range rows {
		if row.Away > 0 {
			lines = append(lines, e.words.Say(canvas.Muted, say("standings.away").Text("name", row.Name).Count(row.Away)).Wrap(width)...)
		}
	}
	if lines == nil {
		return nil
	}
	return slices.Insert(lines, 0, nil)
}

// evenings is a standing table's memory, the newest first.
func evenings(e *env, all []table.Evening, width int) []canvas.Line {
	if len(all) == 0 {
		return nil
	}
	topics := make([]narrate.Topic, len(all))
	for i, evening := range all {
		m := say("standings.evening").With("winners", phrase.Names(table.Names(evening.Winners))).With("came", phrase.Names(table.Names(evening.Came)))
		topics[i] = narrate.Topic{Name: evening.Date(), Text: e.words.Text(m)}
	}
	return slices.Insert(section(e.words.Key("standings.evenings"), topics, width), 0, nil)
}
