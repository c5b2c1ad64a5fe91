package screen

import (
	"errors"
	"strconv"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

// A draft is the setup in the form. It is always one that a table can have.
type draft struct {
	setup       table.Setup
	ratedChosen bool // until it is, a table is unrated when it is private
}

// draftOf starts from an earlier setup. A rated private table, or an unrated public
// one, can only have been the player's own choice.
func draftOf(setup table.Setup) draft {
	return draft{setup: setup, ratedChosen: setup.Options.Unrated != setup.Private}
}

func (d *draft) setPrivate(private bool) {
	d.setup.Private = private
	if !d.ratedChosen {
		d.setup.Options.Unrated = private
	}
}

func (d *draft) switchRated() {
	d.setup.Options.Unrated, d.ratedChosen = !d.setup.Options.Unrated, true
}

// amend takes the words of a rule line and options. Bad ones change nothing.
func (d *draft) amend(words string) error {
	next, err := d.setup.Amend(words)
	if err != nil {
		return err
	}
	// Words that say rated or unrated have the same result from either start.
	opposite := *d
	opposite.switchRated()
	if other, _ := opposite.setup.Amend(words); other == next {
		d.ratedChosen = true
	}
	if auto, err := d.setup.Amend("seats=auto " + words); err == nil && next.Rules.Preset != d.setup.Rules.Preset {
		next = auto // unless the words have seats of their own, which come later and so win
	}
	d.setup = next
	d.setPrivate(next.Private)
	return nil
}

// line is the words that give this setup to the new command.
func (d *draft) line() canvas.Line { return canvas.Plain.Text(d.setup.Changes(table.Setup{})) }

// withAutoSeats is a setup whose seats follow who came, unless its rules are for a fixed number.
func withAutoSeats(setup table.Setup) table.Setup {
	if auto, err := setup.Amend("seats=auto"); err == nil {
		return auto
	}
	setup.Options.AutoSeats = false
	return setup
}

// stepRule changes one of the rules, or says why not. Another preset starts with automatic seats.
func (d *draft) stepRule(rule engine.Option, by int) message.Message {
	next := d.setup
	rules, refusal := rule.Step(next.Rules, by)
	if next.Rules = rules; rules.Preset != d.setup.Rules.Preset {
		next = withAutoSeats(next)
	}
	if next.Check() != nil { // the rule is for a fixed number of seats
		next.Options.AutoSeats = false
	}
	d.setup = next
	return refusal
}

// stepSeats walks auto and the numbers of seats, round and round.
func (d *draft) stepSeats(by int) error {
	const fewest = 3
	now, all := "auto", []string{"auto"}
	for seats := fewest; seats <= engine.MaxSeats; seats++ {
		all = append(all, strconv.Itoa(seats))
	}
	if !d.setup.Options.AutoSeats {
		now = strconv.Itoa(d.setup.Rules.Seats)
	}
	if _, err := d.setup.Amend("seats=auto"); errors.Is(err, table.ErrFixedSeats) && d.setup.Rules.Preset == engine.Proletario {
		return err
	}
	return d.amend("seats=" + cycle(all, now, by))
}
