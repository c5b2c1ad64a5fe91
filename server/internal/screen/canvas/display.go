package canvas

import (
	"slices"
	"sync"
)

// Display is what a terminal shows. The zero Display knows nothing of it.
//
// It sends only the cells that have changed, and sends them style by style: in a
// row of cards the style changes at every other cell, and a change of style costs
// five times the bytes of a step over a cell.
type Display struct {
	shown Canvas // in the styles that the pen tells apart
	pen   pen
	*work // only during Show
}

// work is room to compare and send a frame in. That takes microseconds, so a few serve every terminal.
type work struct {
	next  []cell // the row being compared
	stale []run  // cells of shown that are yet to be sent, in reading order
}

var spareWork = sync.Pool{New: func() any { return new(work) }}

// Forget makes the next Show paint everything.
func (d *Display) Forget() { d.shown.Reset(0, 0) }

// Show appends the bytes that make the terminal show c, as [Canvas.Render] has it.
func (d *Display) Show(out []byte, c *Canvas, palette *Palette, charset Charset) []byte {
	d.pen.out, d.pen.old = out, charset != Unicode
	if d.shown.Bounds() != c.Bounds() || d.pen.Palette != palette || !slices.Equal(d.shown.unusual, c.unusual) {
		d.shown.Reset(c.width, c.height)
		d.shown.unusual = append(d.shown.unusual, c.unusual...)
		d.pen.wipe(palette)
	}
	d.work = spareWork.Get().(*work)
	d.next = slices.Grow(d.next[:0], c.width)[:c.width]
	for y := range c.height {
		if d.readRow(c, y, charset) {
			d.takeRow(y)
		}
	}
	for len(d.stale) > 0 {
		d.paint(d.nextStyle())
	}
	spareWork.Put(d.work)
	out, d.pen.out, d.work = d.pen.out, nil, nil
	return out
}

// readRow fills next with a row of c as the terminal is to show it, and reports whether that is a change.
func (d *Display) readRow(c *Canvas, y int, charset Charset) (changed bool) {
	next, shown, palette := d.next, d.shown.row(y), d.pen.Palette
	copy(next, c.row(y))
	charset.show(c, next)
	for x, cell := range next {
		if cell != shown[x] { // which is at its simplest already
			next[x].style = palette.simplest(cell)
			changed = changed || next[x] != shown[x]
		}
	}
	return changed
}

// takeRow slides what it can of a changed row, and notes the cells left to send.
func (d *Display) takeRow(y int) {
	row := d.shown.row(y)
	// Terminals differ on how wide these are, and on what overwriting half leaves.
	unusual := func(c cell) bool { return c.glyph == covered || c.glyph.isUnusual() }
	if slices.ContainsFunc(row, unusual) || slices.ContainsFunc(d.next, unusual) {
		d.pen.moveTo(0, y)
		d.pen.eraseRight()
		fill(row, blank)
	} else if !d.pen.old {
		d.slide(y)
	}
	first := len(d.stale)
	d.stale = appendRuns(d.stale, y, row, d.next)
	d.pen.shareOutBlanks(d.stale[first:])
	copy(row, d.next)
}

// nextStyle is the one that gains the most from the pen's style and place. Loose
// blanks come last, as most of them go along with other cells.
func (d *Display) nextStyle() Style {
	var wanted, near [styleCount]bool
	for _, r := range d.stale {
		if !r.loose {
			wanted[r.style] = true
			near[r.style] = near[r.style] || int(r.y) == d.pen.y
		}
	}
	best, most := d.stale[0].style, -1<<10
	for style := range styleCount {
		if !wanted[style] {
			continue
		}
		gain := int(d.pen.changeCost[Plain][style]) - int(d.pen.changeCost[d.pen.style][style])
		if near[style] {
			gain += stepCost
		}
		if style == d.pen.style {
			return style
		}
		if gain > most {
			best, most = style, gain
		}
	}
	return best
}

// paint sends the stale runs that a style can draw, from the pen's row if it has one.
func (d *Display) paint(style Style) {
	d.pen.use(style)
	due := func(r run) bool { return r.style == style || r.loose && r.style == d.pen.ground[style] }
	start := max(0, slices.IndexFunc(d.stale, func(r run) bool { return int(r.y) == d.pen.y && due(r) }))
	for _, part := range [...][]run{d.stale[start:], d.stale[:start]} {
		for i, r := range part {
			if due(r) {
				d.send(r, i+1 < len(part) && due(part[i+1]) && part[i+1].y == r.y && part[i+1].from == r.to)
			}
		}
	}
	d.stale = slices.DeleteFunc(d.stale, due)
}

// send draws a run. If it is followed, the next starts where it ends.
func (d *Display) send(r run, followed bool) {
	from, to, y := int(r.from), int(r.to), int(r.y)
	row, mostSpaces := d.shown.row(y), len("\x1b[9X")
	if followed {
		mostSpaces += stepCost + 2 // erasing leaves the cursor behind
	}
	d.reach(from, y)
	switch empty := r.blank && row[from] == blank; {
	case empty && to-from > len("\x1b[K") && len(trimmed(row)) <= from:
		d.pen.eraseRight()
	case empty && to-from > mostSpaces && !d.pen.old:
		d.pen.control(to-from, 'X')
	default:
		for x := from; x < to; x++ {
			switch {
			case row[x].glyph != covered:
				d.pen.moveTo(x, y)
				d.pen.put(&d.shown, row[x].glyph)
			case x > 0 && isIdeograph(rune(row[x-1].glyph)):
				d.pen.advance(&d.shown)
			default:
				d.pen.y = lost
			}
		}
	}
}

// reach takes the cursor to a cell, by writing over a short gap where it can.
func (d *Display) reach(x, y int) {
	row := d.shown.row(y)
	switch {
	case d.pen.y == y && d.pen.x < x && d.rewrites(row[d.pen.x:x]):
	case d.pen.y != lost && d.pen.y+1 == y && d.pen.x != x && d.rewrites(row[:x]):
		d.pen.moveTo(0, y)
	default:
		d.pen.moveTo(x, y)
	}
	for d.pen.x < x {
		d.pen.put(&d.shown, row[d.pen.x].glyph)
	}
}

// rewrites reports whether the pen can write a gap again for less than a step over it.
func (d *Display) rewrites(gap []cell) bool {
	return len(gap) < stepCost &&
		!slices.ContainsFunc(gap, func(c cell) bool { return c.glyph < ' ' || c.glyph > '~' || !d.pen.draws(c) })
}
