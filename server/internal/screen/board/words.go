package board

import (
	"strconv"

	"president/engine"
)

// who names a seat at the start of a sentence.
func (b board) who(seat engine.Seat) string {
	if seat == b.You {
		return "You"
	}
	return b.Seats[seat].Name
}

func verb(step engine.Step) string {
	if step.Flew {
		return "flew"
	}
	return "played"
}

func noun(n int, singular string) string {
	if n == 1 {
		return singular
	}
	return singular + "s"
}

func plural(n int, singular string) string { return strconv.Itoa(n) + " " + noun(n, singular) }

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}
