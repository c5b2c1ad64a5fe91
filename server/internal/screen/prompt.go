package screen

import (
	"strings"

	"president/server/internal/screen/canvas"
)

// A prompt is a question that a line of text answers.
type prompt struct {
	title, question, about string
	action                 string // the label of the enter key
	initial                string
	limit                  int // in characters
}

// ask opens a prompt, which stays until submit accepts the answer or the player
// goes back. The answer comes without spaces around it.
func (e *env) ask(q prompt, submit func(answer string) error) {
	e.open(&promptPage{q, field{text: []rune(q.initial), limit: q.limit}, submit})
}

type promptPage struct {
	prompt prompt
	field
	submit func(string) error
}

func (p *promptPage) press(e *env, k key) {
	switch k {
	case "enter":
		if p.blank() || e.try(p.submit(strings.TrimSpace(string(p.text)))) {
			e.closePage(p)
		}
	case "esc":
		e.back()
	default:
		p.edit(k)
	}
}

func (p *promptPage) draw(e *env, f *frame) {
	f.title(p.prompt.title, e.view.Name)
	about := canvas.Muted.Text(p.prompt.about)
	if e.problem != "" {
		about = canvas.Bad.Text(e.problem)
	}
	lines := []canvas.Line{canvas.Strong.Text(p.prompt.question), nil, p.line(dialogTextWidth), nil}
	f.dialog(append(lines, about.Balance(dialogTextWidth)...)...)
	f.hints(p.hints(p.prompt.action)...)
}
