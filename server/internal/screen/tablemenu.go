package screen

import (
	"slices"

	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

// tableMenuPage lists what the player can do at their table.
type tableMenuPage struct {
	chosen key // not an index, as actions come and go while the menu is open
}

func (*tableMenuPage) hidesTable() {}

// rows is the actions on offer, and which has the cursor.
func (p *tableMenuPage) rows(e *env) (rows []action, cursor int) {
	t := e.view.Table
	rows = slices.DeleteFunc(actionsAt(e), func(a action) bool { return !a.offered })
	if inRound(t) && len(t.Round.Hand) > 0 && !t.Scripted() { // a narrow footer has no room for it
		rows = append(rows, action{key: "h", label: "Hint", about: "Raise the cards that the expert would choose.", do: func(e *env) { e.bottom().press(e, "h") }})
	}
	if !t.Scripted() {
		rows = append(rows, action{key: "t", label: "Chat", about: "Say something to the table.", do: openChat})
	}
	rows = append(rows, action{key: "q", label: "Leave the table", about: "Go back to the lobby.", do: leave})
	cursor = max(0, indexOfKey(rows, p.chosen))
	p.chosen = rows[cursor].key
	return rows, cursor
}

func indexOfKey(actions []action, k key) int {
	return slices.IndexFunc(actions, func(a action) bool { return a.key == k })
}

func (p *tableMenuPage) press(e *env, k key) {
	rows, cursor := p.rows(e)
	switch k {
	case "esc", "m":
		e.back()
	case "up", "shift+tab":
		p.chosen = rows[(cursor+len(rows)-1)%len(rows)].key
	case "down", "tab":
		p.chosen = rows[(cursor+1)%len(rows)].key
	case "enter":
		p.press(e, p.chosen)
	default:
		if i := indexOfKey(rows, k); i >= 0 {
			e.back()
			rows[i].do(e)
		}
	}
}

func (p *tableMenuPage) draw(e *env, f *frame) {
	const width, aboutRows = 32, 2
	t := e.view.Table
	rows, cursor := p.rows(e)
	if t.Guide != nil {
		f.title(narrate.English.Text(t.Guide.Title), "")
	} else {
		f.title("Table "+tableName(t), hostedBy(t))
	}

	var coming []canvas.Line
	if t.Next != nil {
		coming = comingChange(t).Balance(f.body.W)
	}
	r := f.body.Middle(f.body.W, len(rows)+1+aboutRows+len(coming))
	list := r.CutTop(len(rows)).Middle(width, len(rows))
	for i, row := range rows {
		line := canvas.Strong.Text("  "+string(row.key)+"  ").Add(canvas.Plain, row.label)
		if i == cursor {
			line = canvas.Accent.Text("▸ " + string(row.key) + "  " + row.label)
		}
		f.Left(list.Row(i), line)
		f.onClick(list.Row(i), func() { p.press(e, row.key) })
	}
	foot := r.CutBottom(len(coming))
	for i, line := range canvas.Within(foot.H, coming) {
		f.Centre(foot.Row(i), line)
	}
	if r.H >= aboutRows {
		f.paragraph(r.CutBottom(aboutRows), canvas.Muted.Text(rows[cursor].about))
	}
	f.hints(hint{"down", "choose", false}, hint{"enter", "do it", false}, hint{"esc", "back", false})
}

func hostedBy(t *table.View) string {
	switch {
	case t.Hosting:
		return "you are the host"
	case t.Host != "":
		return "host: " + t.Host
	}
	return ""
}
