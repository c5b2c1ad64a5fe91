package narrate

import (
	"president/engine/message"
	"president/table"
)

// Provisional is the mark on a rating that has yet to settle.
const Provisional = "?"

// Rating tells how the reader's rating moved, and why if their place does not
// explain it. Both have Spoken, and why has Long.
func (p *Printer) Rating(c table.RatingChange) (change, why Words) {
	m := message.New("rating-change.stays")
	switch {
	case c.After > c.Before:
		m = message.New("rating-change.rises").Count(c.After - c.Before)
	case c.After < c.Before:
		m = message.New("rating-change.falls").Count(c.Before - c.After)
	}
	change.Spoken = p.Text(m.Int("after", c.After).If(c.Provisional, "provisional"))
	if c.Absent {
		return change, p.Cause(table.MostlyAway).Words
	}
	return change, p.Cause(c.Cause).Words
}

// CauseWords has Long and Spoken for the player. Note is for anyone, and Short is a word or two of it.
type CauseWords struct {
	Words

	Note string
}

var causes = map[table.Cause]struct {
	key  message.Key
	role Role
}{
	table.Forfeited:   {"rating-cause.forfeited", Bad},
	table.MostlyAway:  {"rating-cause.mostly-away", Bad},
	table.WasRemoved:  {"rating-cause.was-removed", Bad},
	table.TookHint:    {"rating-cause.took-hint", Info},
	table.NoRivals:    {"rating-cause.no-rivals", Info},
	table.BotsTooWeak: {"rating-cause.bots-too-weak", Info},
	table.BotsRushed:  {"rating-cause.bots-rushed", Info},
}

// Cause tells why a rating did not move by the place alone. It is empty for [table.ByPlace].
func (p *Printer) Cause(c table.Cause) CauseWords {
	cause := causes[c]
	return CauseWords{p.everyWay(message.New(cause.key), cause.role, cause.role), p.Text(message.New(cause.key).In("note"))}
}

// PrivateRounds tells of n rounds that a history leaves out: Long, Short and Spoken.
func (p *Printer) PrivateRounds(n int) Words {
	return p.everyWay(message.New("rating-change.private").Count(n), Info, Info)
}
