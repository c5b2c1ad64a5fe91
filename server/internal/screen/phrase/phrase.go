// Package phrase is the wording that several screens share.
package phrase

import (
	"strconv"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// Noun is the form of a noun that goes with n.
func Noun(n int, singular string) string {
	if n == 1 {
		return singular
	}
	return singular + "s"
}

// Plural is n and its noun: "3 cards".
func Plural(n int, singular string) string { return strconv.Itoa(n) + " " + Noun(n, singular) }

// Ordinal is "1st" for 1.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// Verb is what a move that is not a pass did.
func Verb(step engine.Step) string {
	if step.Flew {
		return "flew"
	}
	return "played"
}

// Step says what a move did. Who names a seat at the start of a sentence.
func Step(step engine.Step, who func(engine.Seat) string) canvas.Line {
	line := canvas.Muted.Text(who(step.Seat) + " passed")
	if !step.Play.IsPass() {
		line = canvas.Plain.Text(who(step.Seat) + " " + Verb(step) + " ").Join(cardart.Names(step.Cards))
	}
	if step.Place != engine.NoRank {
		line = line.Add(canvas.Good, " and went out "+Ordinal(int(step.Place)+1))
	}
	if step.Skipped != engine.NoSeat {
		line = line.Add(canvas.Accent, ". "+who(step.Skipped)+" got skipped")
	}
	switch {
	case step.Taker == engine.NoSeat:
	case step.Cleared:
		line = line.Add(canvas.Accent, ". Pile cleared")
	default:
		line = line.Add(canvas.Plain, ". "+who(step.Taker)+" took the trick")
	}
	return line
}

// Provisional is the mark on a rating that has yet to settle.
const Provisional = "?"

// Rating is a rating, and its mark if it is provisional.
func Rating(rating int, provisional bool) string {
	if provisional {
		return strconv.Itoa(rating) + Provisional
	}
	return strconv.Itoa(rating)
}

// Change is how far a rating moved. It has an arrow, since points have the plus sign.
func Change(by int) canvas.Line {
	switch {
	case by > 0:
		return canvas.Good.Text("↑" + strconv.Itoa(by))
	case by < 0:
		return canvas.Bad.Text("↓" + strconv.Itoa(-by))
	}
	return canvas.Muted.Text("=")
}
