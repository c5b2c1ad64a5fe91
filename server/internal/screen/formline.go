package screen

import (
	"strings"

	"president/server/internal/screen/canvas"
)

// maxRuleLine is the most characters of a rule line and options that the form takes.
const maxRuleLine = 1024

// ruleLinePage is a rule line being typed, or a pasted one that needs correcting.
type ruleLinePage struct {
	field
	submit func(words string) error
}

// openRuleLine stays open until submit accepts the line or the player goes back.
func openRuleLine(e *env, start string, submit func(words string) error) {
	p := &ruleLinePage{field{limit: maxRuleLine}, submit}
	p.write(strings.TrimSpace(start))
	e.open(p)
}

func (p *ruleLinePage) press(e *env, k key) {
	switch k {
	case "enter":
		if e.try(p.submit(string(p.text))) {
			e.closePage(p)
		}
	case "esc":
		e.back()
	default:
		p.edit(k)
	}
}

func (p *ruleLinePage) draw(e *env, f *frame) {
	const textRows, noteRows = 4, 7
	f.title("Rule line", "")
	r := f.body.Middle(64, textRows+2+noteRows)
	box := r.CutTop(textRows + 2)
	f.Box(box, canvas.Solid, canvas.Accent)
	box = box.Inset(2, 1)
	lines := p.line(box.W * textRows).Wrap(box.W)
	drawNote(f, box, lines[max(0, len(lines)-textRows):])

	note := canvas.Muted.Text("Rules and options, such as: classic seats=6 turn=45s unrated. A preset resets the rules; anything else that you leave out stays as it is.")
	if e.problem != "" {
		note = canvas.Bad.Text(e.problem)
	}
	drawNote(f, r.Inset(2, 0), note.Wrap(box.W))
	f.hints(hint{"enter", "use", false}, hint{"ctrl+u", "clear", true}, hint{"esc", "back", false})
}
