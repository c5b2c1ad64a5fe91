package canvas

// A slide must save more bytes than it takes to go there and ask for it.
const slideCost = len("\x1b[12;34H\x1b[2P")

// maxSlide is two cards. A hand is centred, so playing four moves each side that far.
const maxSlide = 10

// slide has the terminal push parts of a row sideways, where that brings them
// into place for less than sending them again. Every play does so to a hand.
func (d *Display) slide(y int) {
	row, next := d.shown.row(y), d.next
	end := max(len(trimmed(row)), len(trimmed(next)))
	for x, tries := 0, 4; x < end && tries > 0; x++ {
		if row[x] == next[x] {
			continue
		}
		tries--
		best, least := 0, mismatch(row[x:], next[x:], 0)-slideCost
		// Nothing may be pushed off the edge: a larger window would keep it.
		for by, most := -maxSlide, min(maxSlide, len(row)-len(trimmed(row))); by <= most && least > 0; by++ {
			if cost := mismatch(row[x:], next[x:], by); cost < least {
				best, least = by, cost
			}
		}
		if best != 0 {
			d.pen.moveTo(x, y)
			d.pen.slide(best)
			slideCells(row[x:], best)
		}
		for x < end && row[x] != next[x] {
			x++
		}
	}
}

// mismatch is about how many bytes would make row into next, after a slide.
func mismatch(row, next []cell, by int) (cost int) {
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
		run = differs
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
	for i := range gap {
		gap[i] = blank
	}
}
