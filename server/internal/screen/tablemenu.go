package screen

import (
	"slices"

	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

// tableMenuPage lists what the player can do at their table.
type tableMenuPage struct {
	chosen key // not an index, as actions come and go while the menu is open
}

func (*tableMenuPage) hidesTable() {}

// rows is the table's bindings that the menu offers, and which has the cursor.
func (p *tableMenuPage) rows(e *env) (rows []binding, cursor int) {
	rows = slices.DeleteFunc(e.table().ownKeys(e), func(b binding) bool { return b.off || b.menu.name == "" })
	cursor = max(0, slices.IndexFunc(rows, func(b binding) bool { return b.key == p.chosen }))
	p.chosen = rows[cursor].key
	return rows, cursor
}

func (p *tableMenuPage) bindings(e *env) []binding {
	rows, cursor := p.rows(e)
	keys := []binding{
		{key: "down", also: []key{"up", "tab", "shift+tab"}, offer: named, label: say("keys.choose"), do: func(e *env) {
			by := either(e.pressed == "up" || e.pressed == "shift+tab", -1, +1)
			p.chosen = rows[(cursor+len(rows)+by)%len(rows)].key
		}},
		{key: "enter", offer: named, label: say("keys.do-it"), do: func(e *env) { e.pressOn(p, p.chosen) }},
		goBack("m"),
	}
	for _, row := range rows {
		keys = append(keys, binding{key: row.key, do: func(e *env) { e.back(); row.do(e) }})
	}
	return keys
}

func (p *tableMenuPage) draw(e *env, f *frame) {
	const width, aboutRows = 32, 2
	t := e.view.Table
	rows, cursor := p.rows(e)
	if t.Guide != nil {
		f.title(t.Guide.Title, "")
	} else {
		f.title(say("tablemenu.title").Text("table", tableName(t)), e.words.Text(hostedBy(t)))
	}

	var coming []canvas.Line
	if t.Next != nil {
		coming = e.comingChange().Balance(f.body.W)
	}
	r := f.body.Middle(f.body.W, len(rows)+1+aboutRows+len(coming))
	list := r.CutTop(len(rows)).Middle(width, len(rows))
	for i, row := range rows {
		line := canvas.Strong.Text("  "+string(row.key)+"  ").Add(canvas.Plain, e.words.Key(row.menu.name))
		if i == cursor {
			line = canvas.Accent.Text("▸ " + string(row.key) + "  " + e.words.Key(row.menu.name))
		}
		f.Left(list.Row(i), line)
		f.onClick(list.Row(i), func() { e.pressOn(p, row.key) })
	}
	foot := r.CutBottom(len(coming))
	for i, line := range canvas.Within(foot.H, coming) {
		f.Centre(foot.Row(i), line)
	}
	if r.H >= aboutRows {
		f.paragraph(r.CutBottom(aboutRows), e.words.Say(canvas.Muted, say(rows[cursor].menu.about).Text("table", string(t.Name))))
	}
}

func hostedBy(t *table.View) message.Message {
	if t.Host == "" {
		return message.Message{}
	}
	return say("tablemenu.host").Who(message.Person{Name: t.Host, You: t.Hosting})
}
