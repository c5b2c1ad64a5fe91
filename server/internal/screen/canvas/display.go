package canvas

import "slices"

// Display is what a terminal shows. The zero Display knows nothing of it.
//
// It sends only the cells that have changed, and sends them style by style: in a
// row of cards the style changes at every other cell, and a change of style costs
// five times the bytes of a step over a cell.
type Display struct {
	shown Canvas // in the styles that the pen tells apart
	pen   pen
	next  []cell  // the row being compared
	stale []point // cells of shown that are yet to be sent, in reading order
}

type point struct{ x, y int16 }

// Forget makes the next Show paint everything.
func (d *Display) Forget() { d.shown.Reset(0, 0) }

// Show appends the bytes that make the terminal show c, as [Canvas.Render] has it.
func (d *Display) Show(out []byte, c *Canvas, palette *Palette, ascii bool) []byte {
	d.pen.out = out
	if d.shown.Bounds() != c.Bounds() || d.pen.palette != *palette || !slices.Equal(d.shown.unusual, c.unusual) {
		d.shown.Reset(c.width, c.height)
		d.shown.unusual = append(d.shown.unusual, c.unusual...)
		d.pen.wipe(palette)
	}
	for y := range c.height {
		d.next = append(d.next[:0], c.row(y)...)
		for x := range d.next {
			cell := &d.next[x]
			if ascii {
				cell.glyph = c.standIn(cell.glyph)
			}
			cell.style = d.pen.simplest(*cell)
		}
		if !slices.Equal(d.next, d.shown.row(y)) {
			d.takeRow(y, ascii)
		}
	}
	for len(d.stale) > 0 {
		d.paint(d.nextStyle())
	}
	return d.pen.out
}

// takeRow erases what it can of a changed row, and notes the cells left to send.
func (d *Display) takeRow(y int, ascii bool) {
	row, keep := d.shown.row(y), len(trimmed(d.next))
	// Terminals differ on how wide these are, and on what overwriting half leaves.
	unusual := func(c cell) bool { return c.glyph < 0 }
	if slices.ContainsFunc(row, unusual) || slices.ContainsFunc(d.next, unusual) {
		d.erase(0, y)
	} else if !ascii { // a terminal without Unicode may be too old for it
		d.slide(y)
	}
	if len(trimmed(row)) > keep+stepCost {
		d.erase(keep, y)
	}
	for x, cell := range d.next {
		if cell != row[x] && cell.glyph != covered {
			d.stale = append(d.stale, point{int16(x), int16(y)})
		}
	}
	copy(row, d.next)
}

func (d *Display) erase(from, y int) {
	d.pen.moveTo(from, y)
	d.pen.eraseRight()
	for row := d.shown.row(y); from < len(row); from++ {
		row[from] = blank
	}
}

func (d *Display) at(p point) cell { return d.shown.row(int(p.y))[p.x] }

// nextStyle leaves blanks until last, as most of them go along with other cells.
func (d *Display) nextStyle() Style {
	inked := slices.IndexFunc(d.stale, func(p point) bool { return d.at(p).glyph != ' ' })
	return d.at(d.stale[max(inked, 0)]).style
}

// paint sends the stale cells that a style can draw.
func (d *Display) paint(style Style) {
	d.pen.use(style)
	left := d.stale[:0]
	for _, p := range d.stale {
		x, y, cell := int(p.x), int(p.y), d.at(p)
		if cell.style == style || d.pen.draws(cell) && d.pen.isAt(x, y) {
			d.reach(x, y)
			d.pen.put(&d.shown, cell.glyph)
		} else {
			left = append(left, p)
		}
	}
	d.stale = left
}

// reach takes the cursor to a cell, by writing over a short gap where it can.
func (d *Display) reach(x, y int) {
	if from := d.pen.x; d.pen.y == y && from < x && x-from <= stepCost {
		gap := d.shown.row(y)[from:x]
		if !slices.ContainsFunc(gap, func(c cell) bool { return c.glyph < ' ' || c.glyph > '~' || !d.pen.draws(c) }) {
			for _, cell := range gap {
				d.pen.put(&d.shown, cell.glyph)
			}
		}
	}
	d.pen.moveTo(x, y)
}
