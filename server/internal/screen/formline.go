package screen

import (
	"slices"
	"strings"

	"president/server/internal/screen/canvas"
)

// maxRuleLine is the most characters of a rule line and options that the form takes.
const maxRuleLine = 1024

// ruleLinePage is a rule line being typed, or a pasted one that needs correcting.
type ruleLinePage struct {
	field
	current canvas.Line
	submit  func(words string) error
}

// openRuleLine stays open until submit accepts the line or the player goes back.
func openRuleLine(e *env, current canvas.Line, start string, submit func(words string) error) {
	p := &ruleLinePage{field{limit: maxRuleLine}, current, submit}
	p.write(strings.TrimSpace(start))
	e.open(p)
}

func (p *ruleLinePage) bindings(*env) []binding { return p.keys(p, "keys.use", p.submit) }

func (p *ruleLinePage) draw(e *env, f *frame) {
	const textRows = 3
	f.title(say("form.line"), "")
	r := f.sheet()
	box := r.CutTop(textRows + 2)
	f.Box(box, canvas.Info)
	box = box.Inset(2, 1)
	lines := p.line(box.W * textRows).Wrap(box.W)
	drawNote(f, box, lines[max(0, len(lines)-textRows):])

	note := canvas.Bad.Text(e.problem).Wrap(box.W)
	if e.problem == "" {
		note = slices.Concat(
			e.words.Word(canvas.Muted, "form.line-note").Wrap(box.W),
			p.current.Wrap(box.W),
		)
	}
	drawNote(f, r.Inset(2, 0), note)
}
