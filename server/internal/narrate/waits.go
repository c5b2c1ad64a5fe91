package narrate

import (
	"president/engine"
	"president/engine/message"
	"president/table"
)

// maxAwaited is the most people that a short line names as not ready.
const maxAwaited = 3

// pause tells who paused the table, and how the pause ends.
func (p *Printer) pause(v *table.View) Words {
	by := message.Just(message.Text(p.Sentence(p.Text(v.Pause()))))
	how, role := message.New("waiting-for.unpause").Text("key", PauseKey), Accent
	switch {
	case v.Match && (v.You == engine.NoSeat || v.Seats[v.You].Name != v.PausedBy):
		how, role = message.New("waiting-for.host-unpauses"), Plain
	case v.You == engine.NoSeat && !v.Hosting:
		how, role = message.New("waiting-for.others-unpause"), Plain
	}
	return Words{Long: Strong.text(p.Text(by)+" ").add(role, p.Text(how)), Spoken: p.Text(message.Sentences(by, how.In("spoken")))}
}

// dealing tells who can start a game, before the first or after one that waits for the host.
func (p *Printer) dealing(v *table.View) Words {
	switch {
	case v.AwaitsHost && v.Hosting:
		return p.everyWay(message.New("waiting-for.deal-again").Text("key", DealKey), Plain, Accent)
	case v.AwaitsHost && v.Host == "":
		return p.everyWay(message.New("waiting-for.some-host"), Plain, Plain)
	case v.AwaitsHost:
		return p.hostDeals(v, "waiting-for.host-again")
	case v.Options.Hosted && v.Host != "" && !v.Hosting:
		return p.hostDeals(v, "waiting-for.host")
	case v.You == engine.NoSeat && !v.Hosting:
		return Words{Spoken: p.Key("waiting-for.start")}
	}
	m := message.New("waiting-for.deal")
	if !v.Deadline.IsZero() {
		m = message.New("waiting-for.deal-early")
	}
	return p.everyWay(m.Text("key", confirmKey), Plain, Accent)
}

func (p *Printer) hostDeals(v *table.View, key message.Key) Words {
	if v.HostGone {
		key = "waiting-for.new-host"
	}
	return p.everyWay(message.New(key).Text("name", v.Host).With("wait", message.Wait(v.Timing.SeatHold)), Plain, Strong)
}

// awaiting is the wait for a seat whose owner has not been seen since a restart.
func awaiting(v *table.View, seat engine.Seat) message.Message {
	m := message.New("waiting-for.return")
	if v.Deadline.IsZero() {
		m = message.New("waiting-for.return-within")
	}
	return m.Text("name", v.Seats[seat].Name).With("wait", message.Wait(v.Timing.SeatHold))
}

// Readiness tells who has yet to say that they have seen the results, once somebody
// has: Long, and Short for a crowd.
func (p *Printer) Readiness(v *table.View) Words {
	var ready, awaited []message.Message
	for i, seat := range v.Seats {
		switch name := Listed(message.Person{Name: seat.Name, You: engine.Seat(i) == v.You}); {
		case seat.Bot, seat.Away:
		case seat.Ready:
			ready = append(ready, name)
		default:
			awaited = append(awaited, name)
		}
	}
	if len(ready) == 0 || len(awaited) == 0 || v.AwaitsHost {
		return Words{}
	}
	m := message.New("waiting-for.ready").With("ready", message.Commas(ready...)).With("names", message.And(awaited...))
	w := Words{Long: p.Line(m, Plain, Good), Short: p.Line(Short(m), Plain, Good)}
	if len(awaited) > maxAwaited {
		w.Short = Plain.text(p.Text(message.New("waiting-for.crowd").With("players", message.New("count.players").Count(len(awaited)))))
	}
	return w
}
