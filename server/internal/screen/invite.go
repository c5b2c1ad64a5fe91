package screen

import (
	"slices"

	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/screen/canvas"
	"president/table"
)

// invitation is the command that brings a friend to the player's table.
func (e *env) invitation() string { return e.venue.Invitation(&e.view) }

// copyInvitation asks the terminal to copy the invitation. Not every terminal does, and
// none says so, so it also shows the invitation unless the gathering already has it.
func copyInvitation(e *env) {
	if e.venue.Solo {
		e.refuse(say(frontend.SoloNote))
		return
	}
	e.clipboard, e.copied = e.invitation()+"\n"+e.words.Key("dialog.fingerprint")+" "+e.venue.Fingerprint, true
	t, v := e.view.Table, e.view.Tournament
	gathering := t != nil && t.Phase == table.Gathering || v != nil && v.Stage == lobby.GatherStage
	if !gathering || e.top() != page(e.bottom()) {
		e.open(&invitePage{command: e.invitation()})
	}
}

// invitePage shows the invitation over the table, until any key is pressed.
type invitePage struct{ command string }

func (*invitePage) hidesTable() {}

func (*invitePage) bindings(*env) []binding {
	return []binding{goBack(), {key: anyKey, do: (*env).back}}
}

// draw uses the whole width and no box, so that the command can be selected by hand.
func (p *invitePage) draw(e *env, f *frame) {
	f.title(say("dialog.invitation"), "")
	r := f.sheet()
	lines := slices.Concat(
		e.words.Word(canvas.Plain, "dialog.invite").Wrap(r.W), []canvas.Line{nil},
		canvas.Strong.Text(p.command).Wrap(r.W), []canvas.Line{nil},
		e.words.Word(canvas.Good, "felt.copied").Wrap(r.W), []canvas.Line{nil},
		e.words.Word(canvas.Muted, "dialog.fingerprint").Wrap(r.W), canvas.Muted.Text(e.venue.Fingerprint).Wrap(r.W),
	)
	drawNote(f, r, lines)
}
