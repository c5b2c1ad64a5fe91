package screen

import (
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/table"
)

const fingerprintNote = "The server's fingerprint is"

// invitation is the command that brings a friend to the player's table.
func (e *env) invitation() string { return e.venue.Invitation(&e.view) }

// copyInvitation asks the terminal to copy the invitation. Not every terminal does, and
// none says so, so it also shows the invitation unless the gathering already has it.
func copyInvitation(e *env) {
	if e.venue.Solo {
		e.refuse(narrate.English.Key(frontend.SoloNote))
		return
	}
	e.clipboard, e.copied = e.invitation()+"\n"+fingerprintNote+" "+e.venue.Fingerprint, true
	if e.view.Table.Phase != table.Gathering || e.top() != page(e.bottom()) {
		e.open(&invitePage{command: e.invitation()})
	}
}

// invitePage shows the invitation over the table, until any key is pressed.
type invitePage struct{ command string }

func (*invitePage) hidesTable() {}

func (*invitePage) press(e *env, _ key) { e.back() }

// draw uses the whole width and no box, so that the command can be selected by hand.
func (p *invitePage) draw(e *env, f *frame) {
	f.title("Invitation", "")
	lines := canvas.Plain.Text("Friends join with this command:").Balance(f.body.W)
	lines = append(append(lines, nil), canvas.Info.Text(p.command).Wrap(f.body.W)...)
	lines = append(lines, nil, canvas.Muted.Text(fingerprintNote))
	lines = append(lines, canvas.Muted.Text(e.venue.Fingerprint).Wrap(f.body.W)...)
	lines = append(append(lines, nil), canvas.Good.Text(board.CopiedNote))
	r := f.body.Middle(f.body.W, len(lines))
	for i, line := range lines {
		f.Centre(r.Row(i), line)
	}
	f.hints(hint{"esc", "back", false})
}
