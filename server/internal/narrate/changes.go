package narrate

import (
	"slices"
	"strconv"
	"time"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// News is news as a person is told it, with a change of the table in words.
func News(news table.News, reader table.PlayerID) message.Message {
	m := news.Message(reader)
	if news.Setup == news.Was {
		return m
	}
	m.Values = slices.DeleteFunc(m.Values, func(v message.Named) bool { return v.Name == "changes" })
	return m.With("changes", Changes(news.Setup, news.Was))
}

// Changes is what differs between two setups, in words.
func Changes(now, was table.Setup) message.Message {
	if now.Options.AutoSeats && was.Options.AutoSeats && now.Rules.Preset == was.Rules.Preset {
		was.Rules = withSeatsOf(was.Rules, now.Rules)
	}
	changes := ruleChanges(now.Rules, was.Rules)
	tell := func(changed bool, m message.Message) {
		if changed {
			changes = append(changes, m)
		}
	}
	o, old := now.Options, was.Options
	turn := message.New("changed.turn").If(o.Turn == table.NoClock, "none").If(o.Turn == table.ServersTurn, "usual")
	tell(o.AutoSeats != old.AutoSeats, message.New("changed.auto-seats").If(!o.AutoSeats, "off"))
	tell(now.Bots != was.Bots, message.New("changed.bots").In(message.Form(now.Bots.String())))
	tell(now.Private != was.Private, message.New("changed.private").If(!now.Private, "off"))
	tell(o.Turn != old.Turn, turn.With("time", message.Wait(max(0, time.Duration(o.Turn)))))
	tell(o.Pace != old.Pace, message.New("changed.pace").In(message.Form(o.Pace.String())))
	tell(o.Unrated != old.Unrated, message.New("changed.unrated").If(!o.Unrated, "off"))
	tell(o.Hosted != old.Hosted, message.New("changed.hosted").If(!o.Hosted, "off"))
	tell(o.Titles != old.Titles, message.New("changed.titles").If(o.Titles == "", "off").Text("titles", string(o.Titles)))
	return message.Commas(changes...)
}

// withSeatsOf is rules with as many seats as others, where seats follow who came and so are nobody's change.
func withSeatsOf(rules, others engine.Rules) engine.Rules {
	if resized, err := rules.Amend("seats=" + strconv.Itoa(others.Seats)); err == nil {
		return resized
	}
	return rules
}

// ruleChanges names a new preset as a whole, and otherwise each option of the menu that differs.
func ruleChanges(now, was engine.Rules) (changes []message.Message) {
	if now.Preset == was.Preset {
		for _, o := range slices.Concat(engine.Menu()) {
			if value := o.Value(now); English.Text(value) != English.Text(o.Value(was)) {
				changes = append(changes, message.New("changed.rule").With("rule", o.Name()).With("value", value))
			}
		}
	}
	if changes == nil && now != was {
		return []message.Message{now.Summary()}
	}
	return changes
}
