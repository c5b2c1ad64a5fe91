package canvas

import "math"

// A slide must save more bytes than it takes to go there and ask for it.
const slideCost = len("\x1b[12;34H\x1b[2P")

// maxSlide is two cards. A hand is centred, so playing four moves each side that far.
const maxSlide = 12

// slide has the terminal push parts of a row sideways, where that brings them
// into place for less than sending them again. Every play does so to a hand.
func (d *Display) slide(y int) {
	row, next := d.shown.row(y), d.next
	end := len(trimmed(next)) // what is left beyond it is cheap to erase
	for x, tries := 0, 4; x < end && tries > 0; x++ {
		if row[x] == next[x] {
			continue
		}
		tries--
		// Nothing may be pushed off the edge: a larger window would keep it.
		if by := bestSlide(row[x:], next[x:end], len(row)-len(trimmed(row))); by != 0 {
			d.pen.moveTo(x, y)
			d.pen.slide(by)
			slideCells(row[x:], by)
		}
		for x < end && row[x] != next[x] {
			x++
		}
	}
}

// bestSlide is how far to slide row toward next, with room to its right, or 0. It
// weighs only the slides that put the first cell that they move in its place.
func bestSlide(row, next []cell, room int) (best int) {
	least := mismatch(row, next, 0, math.MaxInt) - slideCost
	for by := -min(maxSlide, len(row)-1); by <= min(maxSlide, room, len(next)-1) && least > 0; by++ {
		if row[max(0, -by)] != next[max(0, by)] {
			continue
		}
		if cost := mismatch(row, next, by, least); cost < least {
			best, least = by, cost
		}
	}
	return best
}

// mismatch is about how many bytes would make row into next, after a slide. It
// stops counting at enough.
func mismatch(row, next []cell, by, enough int) (cost int) {
	run := false
	for x, want := range next {
		have := blank
		if from := x - by; from >= 0 && from < len(row) {
			have = row[from]
		}
		differs := have != want
		switch {
		case !differs:
		case want.glyph > '~':
			cost += len("─")
		default:
			cost++
		}
		if differs && !run {
			cost += stepCost
		}
		if run = differs; cost >= enough {
			break
		}
	}
	return cost
}

// slideCells moves cells right, or left if by is negative, and blanks the gap.
func slideCells(row []cell, by int) {
	var gap []cell
	if n := min(max(by, -by), len(row)); by > 0 {
		copy(row[n:], row)
		gap = row[:n]
	} else {
		gap = row[copy(row, row[n:]):]
	}
	fill(gap, blank)
}
