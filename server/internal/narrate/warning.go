package narrate

import (
	"time"

	"president/engine/message"
	"president/table"
)

// Warning tells the reader that their time is running out, and what the clock will do:
// Long, Short and Spoken. It is empty until [table.View.WarnsAt].
func (p *Printer) Warning(v *table.View, now time.Time) Words {
	if at := v.WarnsAt(); at.IsZero() || now.Before(at) {
		return Words{}
	}
	m := message.New("hurry.play")
	switch {
	case v.Round.Give > 0:
		m = message.New("hurry.give")
	case len(v.Round.Smallest()) == 0:
		m = message.New("hurry.pass")
	}
	left := int(max(0, v.Deadline.Sub(now)+time.Second-1) / time.Second)
	return Words{
		Long:   Badge.text(p.Text(m.Count(left))),
		Short:  Badge.text(p.Text(message.New("hurry.left").Count(left))),
		Spoken: p.Text(message.New("hurry.spoken").Count(left)),
	}
}
