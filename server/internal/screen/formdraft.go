package screen

import (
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
	d.setup = next
	d.setPrivate(next.Private)
	return nil
}

// line is the words that give this setup to the new command.
func (d *draft) line() canvas.Line { return canvas.Plain.Text(d.setup.Changes(table.Setup{})) }
