package narrate

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/table"
)

// maxExplained is the most hand-overs that each get a sentence.
const maxExplained = 2

// Standing tells whether the reader plays, is away, queues, sits out or watches:
// Spoken, and Long unless they play a round that counts and mean to play on.
func Standing(v *table.View) Words {
	w := whereabouts(v)
	if v.You == engine.NoSeat || !v.Seats[v.You].Uncounted || v.Seats[v.You].Away {
		return w
	}
	w.Spoken += " This round was dealt while you were away, so it does not count for you."
	if w.Long == nil {
		w.Long = Info.text("This round does not count for you: ").add(Plain, "you were away at the deal.")
	}
	return w
}

func whereabouts(v *table.View) Words {
	switch {
	case v.Place > 0:
		when := "Seats change hands after each round."
		if v.Place == 1 {
			when = "You get a seat when this round ends."
		}
		return Words{
			Long:   Accent.text("You are "+english.Ordinal(v.Place)+" in the queue. ").add(Plain, when),
			Spoken: fmt.Sprintf("You are number %d in the queue.", v.Place),
		}
	case v.Where == table.SittingOut:
		return Words{
			Long:   Strong.text("You are sitting out. ").add(Plain, "Press o to play again."),
			Spoken: "You are sitting out. Type resume to play again.",
		}
	case v.You == engine.NoSeat && v.Hosting:
		return Words{Long: Strong.text("You are watching. ").add(Plain, "Press o to ask for a seat."), Spoken: "You are watching."}
	case v.You == engine.NoSeat:
		return Words{
			Long:   Strong.text("You are watching. ").add(Plain, "Press enter to ask for a seat."),
			Spoken: "You are watching.",
		}
	case v.Seats[v.You].Away:
		return Words{
			Long:   Bad.text("You are away ").add(Plain, "and a bot plays for you. Press enter to resume."),
			Spoken: "You are away. Type resume to play again.",
		}
	case v.Seats[v.You].Plan == table.SitsOutNext:
		return Words{
			Long:   Info.text("You sit out from the next deal. ").add(Plain, "Press o to play on."),
			Spoken: "You are playing, and sit out from the next deal. Type resume to play on.",
		}
	case v.Seats[v.You].Plan == table.LeavesAfter:
		return Words{
			Long:   Info.text("You leave after this round. ").add(Plain, "Press o to play on."),
			Spoken: "You are playing, and leave after this round. Type resume to play on.",
		}
	}
	return Words{Spoken: "You are playing."}
}

// Handovers tells who is about to take a seat: each with the reason, or many in one line.
func Handovers(v *table.View) []Line {
	var lines []Line
	var names []string
	for _, h := range v.Handovers {
		coming := English.Text(v.Announce(h))
		lines, names = append(lines, Info.text(coming)), append(names, h.To.Name)
	}
	if len(lines) > maxExplained {
		return []Line{Info.text("Taking seats: " + strings.Join(names, ", "))}
	}
	return lines
}
