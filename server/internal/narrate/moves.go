package narrate

import (
	"cmp"
	"slices"

	"president/engine"
	"president/table"
)

// Move tells a move and what it brought about: Long, Spoken, Brief and Note.
func (c Cast) Move(step engine.Step) Words {
	tellings := c.tellings(step)
	w := Words{
		Long:   Muted.text(c.Who(step.Seat) + " passed"),
		Spoken: c.acts(step.Seat, "pass", ""),
		Note:   c.Names[step.Seat] + " passes",
	}
	if !step.Play.IsPass() {
		w = Words{
			Long:   Plain.text(c.Who(step.Seat) + " " + verb(tellings) + " ").join(withSuits(step.Cards)),
			Spoken: c.acts(step.Seat, "play", " "+Play(c.Rules, step.Play)),
			Note:   c.Names[step.Seat] + " " + step.Cards.String(),
		}
	}

	var asides, sentences, lastNotes string
	for _, t := range tellings {
		w.Long = w.Long.join(t.clause)
		asides += around(", ", t.aside, "")
		sentences += around("\n", t.spoken, "")
		if note := around(" (", t.note, ")"); t.noteLast {
			lastNotes += note
		} else {
			w.Note += note
		}
	}
	w.Spoken += asides + "." + sentences
	if !step.Play.IsPass() && c.StandIn == "" {
		w.Brief = c.Who(step.Seat) + ": " + typed(c.Rules, step.Cards) + asides + "." + sentences
	}
	w.Note += lastNotes
	return w
}

// around puts text between two others, unless it is empty.
func around(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

// verb is what a move that is not a pass did.
func verb(tellings []telling) string {
	verb := ""
	for _, t := range tellings {
		verb = cmp.Or(verb, t.verb)
	}
	return cmp.Or(verb, "played")
}

// LastMove tells where a seat finished, or else what it last did in a trick or
// had done to it: Long and Short.
func (c Cast) LastMove(seat engine.Seat, trick []engine.Step, round engine.View) Words {
	if place := round.Place(seat); place != engine.NoRank {
		if how := c.Demotion(round, seat).Short; how != nil {
			short := Bad.text(ordinal(place) + " ").join(how)
			return Words{Long: how.add(Bad, " · "+ordinal(place)+" · "+c.title(place)), Short: short}
		}
		return Words{Long: Good.text("out " + ordinal(place) + " · " + c.title(place)), Short: Good.text(ordinal(place))}
	}
	for _, step := range slices.Backward(trick) {
		tellings := c.tellings(step)
		for _, t := range tellings {
			if t.longMark != nil && t.marked == seat {
				return Words{Long: t.longMark, Short: t.shortMark}
			}
		}
		switch {
		case step.Seat != seat:
		case step.Play.IsPass():
			return Words{Long: Muted.text("passed"), Short: Muted.text("pass")}
		default:
			return Words{Long: Plain.text(verb(tellings) + " ").join(briefly(Plain, c.Rules, step.Cards)), Short: tersely(c.Rules, step)}
		}
	}
	return Words{}
}

// Swap tells of cards that changed hands. Short is what the reader did, with no
// subject, and Short and Spoken are empty unless the reader took part.
func (c Cast) Swap(s engine.Swap) Words {
	w := Words{
		Long: Plain.text(c.Who(s.From)+" gave ").join(withSuits(s.Cards)).add(Plain, " to "+c.whom(s.To)),
		Note: c.Names[s.From] + " gives " + s.Cards.String() + " to " + c.Names[s.To],
	}
	switch c.You {
	case s.From:
		w.Short = Muted.text("gave ").join(withSuits(s.Cards))
		w.Spoken = c.acts(s.From, "give", " "+c.Names[s.To]+" "+Cards(c.Rules, s.Cards)) + "."
	case s.To:
		w.Short = Muted.text("got ").join(withSuits(s.Cards))
		w.Spoken = c.Names[s.From] + " gives you " + Cards(c.Rules, s.Cards) + "."
	}
	return w
}

// Pile is the cards in the middle during a round, and their caption: Long and
// Short. A finished trick stays until the next lead, and so does what the swap brought.
func Pile(v *table.View) (engine.Cards, Words) {
	c := English.CastOf(v)
	cards, long, short := c.pile(v)
	if steps := v.Round.Steps; len(steps) > 0 {
		for _, t := range c.tellings(steps[len(steps)-1]) {
			if t.long != "" {
				return cards, Words{Long: badge(t.long), Short: badge(t.short)}
			}
		}
	}
	return cards, Words{Long: Plain.text(long), Short: Plain.text(short)}
}

// pile has the caption for when the last move did nothing unusual.
func (c Cast) pile(v *table.View) (cards engine.Cards, long, short string) {
	trick := v.Round.LastTrick()
	for _, step := range slices.Backward(trick) {
		switch who := c.Who(step.Seat); {
		case step.Play.IsPass():
		case trick[len(trick)-1].Taker != engine.NoSeat:
			return step.Cards, who + " took the trick", who + " took it"
		default:
			return step.Cards, who + " " + verb(c.tellings(step)), who
		}
	}
	for _, swap := range v.Round.Swaps {
		if swap.To == c.You {
			from := c.Names[swap.From]
			return swap.Cards, from + " gave you", "From " + from
		}
	}
	switch {
	case v.Phase == table.Swapping:
		return nil, "The swap", "The swap"
	case v.Round.Turn == engine.NoSeat:
		return nil, "", ""
	}
	return nil, c.Who(v.Round.Turn) + " to lead", c.Who(v.Round.Turn)
}
