package lines

import (
	"time"
)

// warningDue fires when the player's time starts to run out, once for each clock.
func (g *game) warningDue() <-chan time.Time {
	if g.view.Table == nil {
		return nil
	}
	at := g.view.Table.WarnsAt()
	if at.IsZero() || at.Equal(g.warnedAt) {
		return nil
	}
	return time.After(time.Until(at))
}

func (g *game) warn() {
	g.warnedAt = g.view.Table.WarnsAt()
	g.catchUp() // the turn may have just ended
	g.voice.warn()
}

func (n *narrator) warn() {
	if n.table == nil {
		return
	}
	words := n.printer.Warning(n.table, time.Now())
	if words.Spoken != "" && !n.choices.Silent {
		words.Spoken += "\a"
	}
	n.tell(words)
}

// warn says nothing, as a program has ms_left.
func (*reporter) warn() {}
