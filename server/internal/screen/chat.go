package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// chatPage takes a line of chat in the footer, while the game goes on above.
type chatPage struct {
	field
}

func openChat(e *env) { e.open(&chatPage{field: field{limit: table.MaxChat}}) }

func (*chatPage) showsTalk(lobby.View) bool { return true }

func (*chatPage) pins(key) bool { return true }

func (p *chatPage) bindings(e *env) []binding {
	typed := !p.blank()
	return []binding{
		{key: "enter", off: typed, do: (*env).back, offer: named, label: say("keys.back")},
		{key: "enter", do: p.send, offer: named.when(typed && e.size.Width >= phoneWidth), label: say("keys.send")},
		{key: "esc", do: (*env).back, offer: named.when(typed), label: say("keys.cancel")},
		{key: anyKey, do: p.edit},
	}
}

func (p *chatPage) send(e *env) {
	if text := string(p.text); table.Clean(text) == "" || e.try(e.session.Do(lobby.Say{Text: text})) {
		e.back()
	}
}

func (p *chatPage) draw(e *env, f *frame) {
	e.bottom().drawBackdrop(e, f, true)
	if e.view.Table == nil && e.view.Tournament == nil {
		f.paragraph(f.body, e.words.Word(canvas.Info, "dialog.chat-gone"))
	}
	row, label := f.footer, e.words.Word(canvas.Info, "keys.say")
	row.CutRight(f.widthOf(f.hints(p.bindings(e))...) + 1)
	f.Left(row.CutLeft(label.Width()+1), label)
	f.Left(row, p.line(row.W))
}
