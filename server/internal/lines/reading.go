package lines

import (
	"president/engine/message"
	"president/table"
)

// waitForReader has a table wait for its only human after a long answer, until their next line (7.4).
func (g *game) waitForReader(long bool) {
	v := g.view.Table
	running := v != nil && v.Guide == nil && (v.Phase != table.Gathering || !v.Deadline.IsZero() || v.Stopped)
	if reading := long && running; reading != g.reading {
		g.reading = reading
		_ = g.player.Act(table.Cover{Covered: reading}) // fails only once the session has ended
	}
}

func isStopped(v *table.View) bool { return v != nil && v.Stopped }

func (n *narrator) tellStop(was, now *table.View) {
	switch {
	case now.Stopped && !was.Stopped:
		n.say(message.New("text-turn.stopped"))
	case was.Stopped && !now.Stopped && now.PausedBy == "":
		n.say(message.New("text-turn.running"))
		n.prompt = "" // to be said again, with the time that is left
	}
}
