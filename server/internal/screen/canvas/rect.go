package canvas

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Right is the column just past r.
func (r Rect) Right() int { return r.X + r.W }

// Bottom is the row just past r.
func (r Rect) Bottom() int { return r.Y + r.H }

// Contains reports whether the cell (x, y) is in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom()
}

// Row is row i of r, or an empty Rect if there is none.
func (r Rect) Row(i int) Rect {
	if i < 0 || i >= r.H {
		return Rect{}
	}
	return Rect{r.X, r.Y + i, r.W, 1}
}

// Inset is r without a margin of dx columns and dy rows on each side.
func (r Rect) Inset(dx, dy int) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Middle is the centre of r, at most w by h.
func (r Rect) Middle(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// CutTop takes up to n rows off the top of r and returns them.
func (r *Rect) CutTop(n int) Rect {
	cut := Rect{r.X, r.Y, r.W, min(n, r.H)}
	r.Y, r.H = r.Y+cut.H, r.H-cut.H
	return cut
}

// CutBottom takes up to n rows off the bottom of r and returns them.
func (r *Rect) CutBottom(n int) Rect {
	n = min(n, r.H)
	r.H -= n
	return Rect{r.X, r.Bottom(), r.W, n}
}

// CutLeft takes up to n columns off the left of r and returns them.
func (r *Rect) CutLeft(n int) Rect {
	cut := Rect{r.X, r.Y, min(n, r.W), r.H}
	r.X, r.W = r.X+cut.W, r.W-cut.W
	return cut
}

// CutRight takes up to n columns off the right of r and returns them.
func (r *Rect) CutRight(n int) Rect {
	n = min(n, r.W)
	r.W -= n
	return Rect{r.Right(), r.Y, n, r.H}
}
