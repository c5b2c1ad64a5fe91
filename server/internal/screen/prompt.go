package screen

import (
	"strings"

	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// A prompt is a question that a line of text answers.
type prompt struct {
	title, question, about message.Key
	action                 message.Key // the label of the enter key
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

func (p *promptPage) bindings(*env) []binding {
	return p.keys(p, p.prompt.action, func(text string) error { return p.submit(strings.TrimSpace(text)) })
}

func (p *promptPage) draw(e *env, f *frame) {
	f.title(say(p.prompt.title), e.view.Name)
	about := e.problemOr(e.words.Word(canvas.Muted, p.prompt.about))
	f.dialog(e.words.Word(canvas.Strong, p.prompt.question), nil, p.line(dialogTextWidth), nil, about)
}
