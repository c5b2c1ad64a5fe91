package narrate

import (
	"president/engine"
	"president/engine/message"
	"president/table"
)

// Standing tells whether the reader plays, is away, queues, sits out or watches:
// Spoken, and Long unless they play a round that counts and mean to play on.
func (p *Printer) Standing(v *table.View) Words {
	m, role := whereabouts(v)
	spoken := m.In("spoken")
	if m.IsZero() {
		spoken = message.New("own-seat.playing")
	}
	if v.You != engine.NoSeat && v.Seats[v.You].Uncounted && !v.Seats[v.You].Away {
		uncounted := message.New("own-seat.uncounted")
		spoken = message.Sentences(spoken, uncounted.In("spoken"))
		if m.IsZero() {
			m, role = uncounted, Info
		}
	}
	return Words{Long: p.Line(m, Plain, role), Spoken: p.Text(spoken)}
}

// whereabouts comes with the role of its emphasis. It is zero for someone who plays on.
func whereabouts(v *table.View) (message.Message, Role) {
	switch {
	case v.GetsSeat:
		return message.New("own-seat.next-in-queue").With("place", message.Ordinal(v.Place)).Int("number", v.Place), Strong
	case v.Place > 0:
		return message.New("own-seat.in-queue").With("place", message.Ordinal(v.Place)).Int("number", v.Place), Strong
	case v.Where == table.SittingOut:
		return message.New("own-seat.sitting-out").Text("key", SitOutKey), Strong
	case v.You == engine.NoSeat && v.Hosting:
		return message.New("own-seat.watching").Text("key", SitOutKey), Strong
	case v.You == engine.NoSeat:
		return message.New("own-seat.watching").Text("key", confirmKey), Strong
	case v.Seats[v.You].Away:
		return message.New("own-seat.away").Text("key", confirmKey), Bad
	case v.Seats[v.You].Plan == table.SitsOutNext:
		return message.New("own-seat.will-sit-out").Text("key", SitOutKey), Info
	case v.Seats[v.You].Plan == table.LeavesAfter:
		return message.New("own-seat.will-leave").Text("key", SitOutKey), Info
	}
	return message.Message{}, Plain
}

// Handover tells who is about to take a seat: with the reason if there is one
// newcomer or the seat is the reader's, and else by name.
func (p *Printer) Handover(v *table.View) Line {
	var names []string
	for _, h := range v.Handovers {
		if len(v.Handovers) == 1 || h.Seat == v.You {
			return Info.text(p.Text(v.Announce(h)))
		}
		names = append(names, h.To.Name)
	}
	if names == nil {
		return nil
	}
	return Info.text(p.Text(message.New("own-seat.taking-seats").With("names", message.Commas(message.Texts(names)...))))
}
