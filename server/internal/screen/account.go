package screen

import (
	"strings"
	"time"

	"president/lobby"
	"president/server/internal/english"
	"president/server/internal/screen/canvas"
)

// maxAnswer is the most that can be typed for a name or a link code: more than
// either may be, so that the lobby is the one to say what is wrong.
const maxAnswer = 24

// answerPage asks for a line of text, and stays until the lobby accepts it.
type answerPage struct {
	*model
	field
	question, about, action string
	submit                  func(string) error
}

func (m *model) askName() {
	m.open(&answerPage{
		model: m, field: field{text: []rune(m.view.Name), limit: maxAnswer}, submit: m.session.Rename,
		question: "Your name at the table", about: "You still connect as before, and keep your record.", action: "rename",
	})
}

func (m *model) askLinkCode() {
	m.open(&answerPage{
		model: m, field: field{limit: maxAnswer}, submit: m.session.Link,
		question: "Type the link code", about: "Get one on your other device, in Settings: Add a device.", action: "link",
	})
}

func (p *answerPage) press(k key) {
	switch k {
	case "enter":
		if p.try(p.submit(strings.TrimSpace(string(p.text)))) {
			p.closeFrom(1) // the lobby greets the player by their new name
		}
	case "esc":
		p.back()
	default:
		p.edit(k)
	}
}

func (p *answerPage) draw(f *frame) {
	f.title("Settings", p.view.Name)
	about := canvas.Muted.Text(p.about)
	if p.problem != "" {
		about = canvas.Bad.Text(p.problem)
	}
	lines := []canvas.Line{canvas.Strong.Text(p.question), nil, p.line(dialogWidth - 4), nil}
	f.dialog(append(lines, about.Balance(dialogWidth-4)...)...)
	f.hints(hint{"enter", p.action, false}, hint{"ctrl+u", "clear", true}, hint{"esc", "back", false})
}

// linkCodePage shows the code that makes another device's key this player's.
type linkCodePage struct {
	*model
	code string
}

func (m *model) showLinkCode() {
	if code, err := m.session.LinkCode(); m.try(err) {
		m.open(linkCodePage{m, code})
	}
}

func (p linkCodePage) press(k key) {
	if k == "esc" || k == "enter" {
		p.back()
	}
}

func (p linkCodePage) draw(f *frame) {
	f.title("Settings", p.view.Name)
	lines := []canvas.Line{canvas.Strong.Text("Your link code"), nil, canvas.Badge.Text("  " + p.code + "  "), nil}
	lines = append(lines, canvas.Plain.Text("On the other device, press s and choose Link this device.").Balance(dialogWidth-4)...)
	f.dialog(append(lines,
		canvas.Muted.Text("It works once, for "+english.Plural(int(lobby.LinkTime/time.Minute), "minute")+"."),
		canvas.Muted.Text("Whoever enters it becomes you,"),
		canvas.Muted.Text("and this connection closes."))...)
	f.hints(hint{"esc", "back", false})
}
