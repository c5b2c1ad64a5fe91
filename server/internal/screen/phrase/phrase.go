// Package phrase is the wording that several screens share.
package phrase

import (
	"strconv"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table/narrate/english"
)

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
		line = line.Add(canvas.Good, " and went out "+english.Ordinal(int(step.Place)+1))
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
