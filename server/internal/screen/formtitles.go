package screen

import (
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
)

const twoSpaces key = "space space"

// titlesPage takes the group's own word for each rank.
type titlesPage struct {
	rules engine.Rules
	words []field // by rank
	listCursor
	spaced bool // the last key was a space
	save   func(table.Titles)
}

func openTitles(e *env, setup table.Setup, save func(table.Titles)) {
	p := &titlesPage{rules: setup.Rules, save: save}
	for _, word := range setup.Options.Titles.Words(setup.Rules.Seats) {
		p.words = append(p.words, field{text: []rune(word), limit: table.MaxTitle})
	}
	e.open(p)
}

func (*titlesPage) enterCloses() bool { return true }

// write goes on to the next rank at a comma, so that a whole list can be typed or pasted.
// So does a second space, for a keyboard without arrows.
func (p *titlesPage) write(text string) {
	if p.spaced && text == " " {
		word := &p.words[p.cursor]
		*word = field{text: []rune(strings.TrimSpace(string(word.text))), limit: word.limit}
		p.cursor, p.spaced = (p.cursor+1)%len(p.words), false
		return
	}
	p.spaced = text == " "
	for i, word := range strings.Split(text, ",") {
		if i > 0 {
			if p.cursor == len(p.words)-1 {
				return
			}
			p.cursor++
		}
		if len(p.words[p.cursor].text) == 0 {
			word = strings.TrimSpace(word)
		}
		p.words[p.cursor].write(word)
	}
}

func (p *titlesPage) catches(*env, key) bool {
	p.spaced = false
	return false
}

func (p *titlesPage) bindings(e *env) []binding {
	move := func(e *env) {
		by := either(e.pressed == "up" || e.pressed == "shift+tab", -1, +1)
		p.cursor = (p.cursor + len(p.words) + by) % len(p.words)
	}
	edit := p.words[p.cursor].edit
	return []binding{
		{key: "enter", do: p.submit, offer: named, label: say("keys.done")},
		{key: twoSpaces, do: move, offer: named.when(e.size.Width < phoneWidth), label: say("keys.next")},
		{key: "down", also: []key{"up", "tab", "shift+tab"}, do: move, offer: spare, label: say("keys.rank")},
		{key: "ctrl+u", do: edit, offer: spare, label: say("keys.clear")},
		{key: "esc", do: (*env).back, offer: named, label: say("keys.cancel")},
		{key: anyKey, do: edit},
	}
}

func (p *titlesPage) submit(e *env) {
	words := make([]string, len(p.words))
	for rank, word := range p.words {
		words[rank] = string(word.text)
	}
	if titles, err := table.NewTitles(words...); e.try(err) {
		p.save(titles)
		e.closePage(p)
	}
}

func (p *titlesPage) draw(e *env, f *frame) {
	const wordWidth = table.MaxTitle + 2
	f.title(say("form.titles"), "")
	r := f.sheet()
	f.footnote(&r, 2, e.problemOr(e.words.Say(canvas.Muted, say("form.titles-note").Count(table.MaxTitle))))
	r.W = min(r.W, listWidth)
	for rank, area := range p.visible(r, len(p.words)) {
		f.onClick(area, func() { p.cursor = rank })
		word := p.words[rank]
		value := canvas.Info.Text(string(word.text))
		switch {
		case rank == p.cursor:
			value = word.line(wordWidth)
		case len(word.text) == 0:
			value = canvas.Muted.Text(strings.Repeat("_", table.MaxTitle))
		}
		row := f.ListRow(&area, rank == p.cursor)
		row.Left(area.CutRight(wordWidth), value)
		row.Left(area, e.words.Say(canvas.Plain, p.rules.Title(engine.Rank(rank))))
	}
}
