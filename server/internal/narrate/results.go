package narrate

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/table"
)

// Round names the round on show: "round 7", or in a game of so many "round 2 of 3".
func Round(v *table.View) string {
	if v.GameLength > 0 {
		return fmt.Sprintf("round %d of %d", v.GameRound, v.GameLength)
	}
	return fmt.Sprint("round ", v.Rounds)
}

// Finish tells how a round ended. Long is a headline, and Brief the reader's place. Spoken and
// Note list the places. Points are by seat, or nil if there are none to tell.
func (c Cast) Finish(round int, finish []engine.Seat, points []int) Words {
	over := fmt.Sprintf("Round %d is over", round)
	w := Words{Long: badge(over), Spoken: over + "."}
	var places []string
	for i, seat := range finish {
		place := engine.Rank(i)
		title := c.title(place)
		if seat == c.You {
			w.Long = badge("You finished " + ordinal(place) + ": " + title)
			w.Brief = over + ". You are " + ordinal(place) + ": " + title + "."
		}
		w.Spoken += "\n" + title + ": " + c.Who(seat)
		if points != nil {
			w.Spoken += ", with " + english.Plural(points[seat], "point")
		}
		w.Spoken += "."
		places = append(places, title+" "+c.Names[seat])
	}
	w.Note = "Finish: " + strings.Join(places, ", ")
	return w
}

// Win tells who won a game: Long, Short and Spoken.
func (c Cast) Win(winner engine.Seat, points int) Words {
	w := victory(c.Who(winner), points)
	w.Spoken = c.does(winner, "win") + " the game."
	return w
}

// Champion tells a reader, by name, who won the game that is over: Long and Short.
// The winner need not have a seat any more.
func Champion(v *table.View, reader string) Words {
	for _, s := range v.Standings {
		switch {
		case s.Won && s.Name == reader && !s.Bot:
			return victory("You", s.Points)
		case s.Won:
			return victory(s.Name, s.Points)
		}
	}
	return Words{Long: badge("The game is over"), Short: badge("The game is over")}
}

func victory(who string, points int) Words {
	won := who + " won the game"
	return Words{Long: badge(won + " with " + english.Plural(points, "point")), Short: badge(won)}
}

// Next tells what follows the results on show, the most important first.
func Next(v *table.View) []Line {
	switch {
	case v.Phase != table.Between, v.AwaitsHost:
		return nil
	case v.GameOver, v.Winner != engine.NoSeat:
		return []Line{Plain.text("Next: a new game, without points or ranks.")}
	}
	var lines []Line
	if left := v.GameLength - v.GameRound; left > 0 {
		lines = append(lines, Plain.text(english.Plural(left, "round")+" to go"))
	}
	if v.Rules.Target > 0 {
		lines = append(lines, Plain.text("The game goes to "+english.Plural(v.Rules.Target, "point")))
	}
	if v.Next != nil && v.Next.Rules != v.Rules { // these rules do not say who sits where or swaps then
		return lines
	}
	lines = append(lines, nextSeating(v))
	for _, pair := range v.Rules.Pairs() {
		high, low := English.Text(v.Title(v.Rules.RankAt(pair.High))), English.Text(v.Title(v.Rules.RankAt(pair.Low)))
		lines = append(lines, Muted.text(high+" and "+low+" swap "+english.Plural(pair.Cards, "card")))
	}
	return lines
}

func nextSeating(v *table.View) Line {
	names := make([]string, len(v.Seats))
	for i, seat := range v.Seats {
		names[i] = seat.Name
	}
	for _, h := range v.Handovers {
		names[h.Seat] = h.To.Name
	}
	line := Muted.text("Next seating, by rank: ")
	for seat := range engine.Seat(len(names)) {
		if seat > 0 {
			line = line.add(Muted, " → ")
		}
		line = line.add(Plain, names[v.Round.Finish[v.Rules.RankAt(seat)]])
	}
	return line
}
