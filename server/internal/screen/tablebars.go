package screen

import (
	"fmt"
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// footer is the keys that do something at the table now.
func (p *tablePage) footer(e *env) []hint {
	t, hints := e.view.Table, p.hints(e)
	if mustAct(t) || canFly(t) {
		hints = append(hints, hint{"h", "hint", true})
	}
	if p.state.last != nil && t.Phase == table.Between {
		hints = append(hints, hint{"r", "review", false})
	}
	hints = append(hints, hint{"/", "chat", true}, hint{"?", "help", false}, hint{"esc", "leave", true})
	if t.Phase == table.Swapping || t.Phase == table.Playing {
		hints = append(hints, hint{"c", "counter", true})
		if p.state.last != nil {
			hints = append(hints, hint{"r", "review", true})
		}
	}
	return hints
}

func (p *tablePage) hints(e *env) []hint {
	t, raised := e.view.Table, cardart.Values(p.picker.Cards())
	choose := hint{"right", "choose", true}
	switch {
	case p.away(e):
		return []hint{{"enter", "resume", false}}
	case t.You == engine.NoSeat && t.Place == 0:
		return []hint{{"enter", "join", false}}
	case t.Phase == table.Gathering && t.You != engine.NoSeat:
		return []hint{{"enter", "deal", false}}
	case t.Round.Give > 1:
		return []hint{choose, {"enter", "give " + raised, false}, {"space", "other card", true}}
	case t.Round.Give == 1:
		return []hint{choose, {"enter", "give " + raised, false}}
	case len(t.Round.Legal) == 0:
		return nil
	case t.Round.Legal[0].IsPass():
		return []hint{{"enter", "pass", false}}
	case raised == "":
		return []hint{choose, {"enter", "pass", false}}
	}
	return p.moveHints(e)
}

// moveHints is the keys for a play or a flight.
func (p *tablePage) moveHints(e *env) []hint {
	t := e.view.Table
	var hints []hint
	if flight := p.picker.Flight(); flight != nil {
		hints = append(hints, hint{"f", "fly " + cardart.Values(flight), false})
	}
	if mustAct(t) {
		hints = append(hints, hint{"right", "choose", true}, hint{"enter", "play " + cardart.Values(p.picker.Cards()), false})
		if t.Round.Trick.Open() {
			hints = append(hints, hint{"space", "pass", false})
		} else {
			hints = append(hints, hint{"down", "how many", true})
		}
	}
	if p.picker.CanSpend() {
		hints = append(hints, hint{"x", "+joker", false})
	}
	return hints
}

func tableHeader(f *frame, t *table.View) {
	const dot = " · "
	short := canvas.Strong.Text(string(t.Code))
	if t.Rounds > 0 {
		short = short.Add(canvas.Muted, dot).Add(canvas.Plain, fmt.Sprint("round ", t.Rounds))
	}
	rules := canvas.Muted.Text(dot + t.Rules.Summary())
	long := canvas.Accent.Text("President").Add(canvas.Muted, dot).Add(canvas.Plain, "table ").Join(short).Join(rules)

	var names []string
	for _, queued := range t.Queue {
		names = append(names, queued.Name)
	}
	var crowd canvas.Line
	switch {
	case len(names) > 0:
		crowd = canvas.Fit(f.header.W-long.Width(),
			canvas.Muted.Text("  waiting: ").Add(canvas.Info, strings.Join(names, ", ")),
			canvas.Info.Text(fmt.Sprintf("  %d waiting", len(names))))
	case t.Watchers > 0:
		crowd = canvas.Muted.Text(fmt.Sprintf("  %d watching", t.Watchers))
	}
	row := f.header
	f.Right(row.CutRight(crowd.Width()), crowd)
	f.Left(row, canvas.Fit(row.W, long, short.Join(rules)))
}
