package narrate

import (
	"fmt"
	"strconv"

	"president/engine/english"
	"president/table"
)

// Provisional is the mark on a rating that has yet to settle.
const Provisional = "?"

// Rating tells how the reader's rating moved, and why if their place does not
// explain it. Both have Long and Spoken.
func Rating(c table.RatingChange) (change, why Words) {
	rating := "Your rating"
	change.Long = Plain.text(rating+": "+strconv.Itoa(c.Before)+" → ").add(Strong, strconv.Itoa(c.After))
	if c.Provisional {
		rating = "Your provisional rating"
		change.Long = change.Long.add(Strong, Provisional).add(Muted, " (provisional)")
	}
	switch {
	case c.After > c.Before:
		change.Spoken = fmt.Sprintf("%s rises by %d to %d.", rating, c.After-c.Before, c.After)
	case c.After < c.Before:
		change.Spoken = fmt.Sprintf("%s falls by %d to %d.", rating, c.Before-c.After, c.After)
	default:
		change.Spoken = fmt.Sprintf("%s stays at %d.", rating, c.After)
	}
	if c.Absent {
		return change, Cause(table.MostlyAway)
	}
	return change, Cause(c.Cause)
}

// Cause tells why a rating did not move by the place alone. Long and Spoken are for the
// player. Note is for anyone, and Short is a word or two of it. All are empty for [table.ByPlace].
func Cause(c table.Cause) Words {
	switch c {
	case table.Forfeited:
		return Words{
			Long: Bad.text("Rated as last: you left with cards"), Short: Bad.text("forfeit"),
			Spoken: "You left with cards in hand, so the round counts as last place.",
			Note:   "left with cards, so rated as last",
		}
	case table.MostlyAway:
		return Words{
			Long: Bad.text("Rated as last: you were mostly away"), Short: Bad.text("away"),
			Spoken: "You were away for most of the round, so it counts as last place.",
			Note:   "mostly away, so rated as last",
		}
	case table.WasRemoved:
		return Words{
			Long: Bad.text("Rated by a bot's place: you were removed"), Short: Bad.text("removed"),
			Spoken: "You were removed, so the place of the bot that played on counts against you.",
			Note:   "removed, so rated by a bot's place",
		}
	case table.TookHint:
		return Words{
			Long: Info.text("No gain: you took a hint"), Short: Info.text("hint"),
			Spoken: "You took a hint, so this round cannot raise your rating.",
			Note:   "took a hint, so no gain",
		}
	case table.NoRivals:
		return Words{
			Long: Info.text("No change: only guests or your own key"), Short: Info.text("no rivals"),
			Spoken: "Every other player was a guest or shared your key, so this round cannot move your rating.",
			Note:   "played only guests or the same key",
		}
	case table.BotsTooWeak:
		return Words{
			Long: Info.text("These bots can lift you no higher"), Short: Info.text("bot limit"),
			Spoken: "Bots of this level can lift your rating no higher.",
			Note:   "as high as these bots can lift it",
		}
	default:
		return Words{}
	}
}

// PrivateRounds tells of n rounds that a history leaves out: Long, Short and Spoken.
func PrivateRounds(n int) Words {
	were := " were"
	if n == 1 {
		were = " was"
	}
	private := english.Plural(n, "round") + were + " private"
	return Words{
		Long: Info.text(private), Short: Info.text(strconv.Itoa(n) + " private"),
		Spoken: private + ". Only those who were there can see a private round.",
	}
}
