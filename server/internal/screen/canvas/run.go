package canvas

// A run is cells side by side that are sent together: all blank, or none.
type run struct {
	y, from, to int16
	style       Style // that it is sent in
	blank       bool
	loose       bool // it is blank, and any style with the same ground may send it
}

// appendRuns appends the runs that turn row y into next.
func appendRuns(runs []run, y int, row, next []cell) []run {
	first, emptyFrom := len(runs), 0 // next has nothing from emptyFrom to the cell in hand
	for x, cell := range next {
		if cell != blank {
			emptyFrom = x + 1
		}
		if cell == row[x] {
			continue
		}
		isBlank := cell.glyph == ' '
		if len(runs) > first {
			last := &runs[len(runs)-1]
			if last.blank == isBlank && last.style == cell.style && (int(last.to) == x || int(last.from) >= emptyFrom) {
				last.to = int16(x + 1)
				continue
			}
		}
		runs = append(runs, run{y: int16(y), from: int16(x), to: int16(x + 1), style: cell.style, blank: isBlank, loose: isBlank})
	}
	return runs
}

// shareOutBlanks gives each blank run of a row to the style of the nearest text that
// has its ground, which saves the cursor a journey of its own.
func (p *pen) shareOutBlanks(row []run) {
	for i := range row {
		r := &row[i]
		if !r.blank {
			continue
		}
		ground, least := r.style, int16(0)
		for _, text := range row {
			if text.blank || p.ground[text.style] != ground {
				continue
			}
			if gap := max(text.from-r.to, r.from-text.to); r.loose || gap < least {
				r.style, r.loose, least = text.style, false, gap
			}
		}
	}
}
