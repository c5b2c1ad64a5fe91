package career

import (
	"slices"
	"strconv"

	"president/server/internal/screen/canvas"
)

// chart draws the ratings as a line across r, beside the highest and the lowest.
func (p *Career) chart(c *canvas.Canvas, r canvas.Rect) {
	ratings := p.Ratings
	if len(ratings) < 2 {
		c.Centre(r.Middle(r.W, 1), p.Words.Word(canvas.Muted, "career.no-chart"))
		return
	}
	low, high := slices.Min(ratings), slices.Max(ratings)
	labels := r.CutLeft(max(len(strconv.Itoa(low)), len(strconv.Itoa(high))))
	c.Right(labels.Row(0), canvas.Muted.Text(strconv.Itoa(high)))
	c.Right(labels.Row(r.H-1), canvas.Muted.Text(strconv.Itoa(low)))
	r.CutLeft(1)
	c.Fill(r.CutLeft(1), canvas.Muted, "│")

	row := func(column int) int {
		if low == high {
			return r.Y + r.H/2
		}
		rating := ratings[(column*(len(ratings)-1)+(r.W-1)/2)/(r.W-1)]
		return r.Y + ((high-rating)*(r.H-1)+(high-low)/2)/(high-low)
	}
	for column := range r.W - 1 {
		link(c, r.X+column, row(column), row(column+1))
	}
	c.Put(r.Right()-1, row(r.W-1), canvas.Strong, "●")
}

// link draws a line that enters a column on one row and leaves it on another.
func link(c *canvas.Canvas, x, from, to int) {
	c.Fill(canvas.Rect{X: x, Y: min(from, to), W: 1, H: max(from-to, to-from)}, canvas.Info, "│")
	enter, leave := "─", "─"
	switch {
	case to < from:
		enter, leave = "╯", "╭"
	case to > from:
		enter, leave = "╮", "╰"
	}
	c.Put(x, from, canvas.Info, enter)
	c.Put(x, to, canvas.Info, leave)
}
