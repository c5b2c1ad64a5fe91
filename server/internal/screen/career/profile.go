package career

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// Career is a profile, and how its rating got there.
type Career struct {
	lobby.Profile
	Words   *phrase.Printer
	Ratings []int // after each of the latest rounds, oldest first
}

// Draw paints the whole profile in r.
func (p *Career) Draw(c *canvas.Canvas, r canvas.Rect) {
	if p.Rounds+p.Forfeits == 0 {
		p.drawUnrated(c, r)
		return
	}
	if r.W < wide || r.H < 18 {
		r = r.Middle(wide, 20)
		c.Centre(r.CutTop(1), p.headline())
		p.accuracy(c, &r)
		p.figureList(c, &r)
		p.places(c, r.CutTop(min(len(p.Places), 4)))
		r.CutTop(1)
		if r.H > 1 {
			p.chart(c, r)
		}
		return
	}
	r = r.Middle(90, 20).Inset(1, 0)
	r.CutTop(1)
	c.Centre(r.CutTop(2), p.headline())
	p.figureTiles(c, &r)
	p.accuracy(c, &r)
	places := r.CutLeft(r.W * 2 / 5)
	r.CutLeft(1)
	p.places(c, panel(c, places, p.Words.Key("career.places")))
	p.chart(c, panel(c, r, p.Words.Text(message.New("career.chart").Count(len(p.Ratings)))))
}

// drawUnrated is the profile of someone who has played only at unrated tables.
func (p *Career) drawUnrated(c *canvas.Canvas, r canvas.Rect) {
	r = r.Middle(r.W, 4+min(1, len(p.Accuracy))+min(1, p.Tournaments))
	c.Centre(r.CutTop(2), p.Words.Word(canvas.Felt, "career.no-rating"))
	c.Centre(r.CutTop(1), p.Words.Stress(canvas.Muted, canvas.Strong, message.New("career.unrated-rounds").Count(p.Unrated)))
	c.Centre(r.CutTop(1), p.Words.Stress(canvas.Muted, canvas.Strong, message.New("career.games-won").Count(p.Games)))
	if p.Tournaments > 0 {
		c.Centre(r.CutTop(1), p.Words.Stress(canvas.Muted, canvas.Strong, message.New("tournament-board.won").Count(p.Tournaments)))
	}
	p.accuracy(c, &r)
}

// panel draws a titled box, and returns its inside.
func panel(c *canvas.Canvas, r canvas.Rect, title string) canvas.Rect {
	c.Box(r, canvas.Muted)
	c.Left(r.Inset(2, 0), canvas.Strong.Text(" "+title+" "))
	return r.Inset(2, 1)
}

func (p *Career) headline() canvas.Line {
	line := canvas.Felt.Text(p.Words.Text(message.New("career.headline").Text("rating", phrase.Rating(p.Rating, p.Provisional))))
	if p.Provisional {
		line = line.Join(p.Words.Tag(canvas.Muted, "career.provisional"))
	}
	return line
}

// A figure is one number about a career.
type figure struct {
	value int
	label string
}

func (p *Career) figures() []figure {
	count := func(n int, label message.Key) figure { return figure{n, p.Words.Text(message.New(label).Count(n))} }
	figures := []figure{
		count(p.Rounds, "career.figure-rounds"),
		count(p.Games, "career.figure-games"),
		count(p.LongestReign, "career.figure-reign"),
		count(p.Lasts, "career.figure-lasts"),
		count(p.Climbs, "career.figure-climbs"),
	}
	if p.Tournaments > 0 {
		figures = append(figures, count(p.Tournaments, "tournament-board.figure"))
	}
	if p.Forfeits > 0 {
		figures = append(figures, count(p.Forfeits, "career.figure-forfeits"))
	}
	if p.Unrated > 0 {
		figures = append(figures, count(p.Unrated, "career.figure-unrated"))
	}
	return figures
}

// figureTiles takes the top of from for the figures side by side, or as a list if they do not fit so.
func (p *Career) figureTiles(c *canvas.Canvas, from *canvas.Rect) {
	figures := p.figures()
	spare := from.W
	for _, f := range figures {
		spare -= canvas.Width(f.label)
	}
	if spare < 2*len(figures) {
		p.figureList(c, from)
		return
	}
	r := from.CutTop(3)
	r.CutLeft(spare % len(figures) / 2)
	for _, f := range figures {
		tile := r.CutLeft(canvas.Width(f.label) + spare/len(figures))
		c.Centre(tile.Row(0), canvas.Strong.Text(strconv.Itoa(f.value)))
		c.Centre(tile.Row(1), canvas.Muted.Text(f.label))
	}
}

// figureList takes the top of from for the figures in two columns.
func (p *Career) figureList(c *canvas.Canvas, from *canvas.Rect) {
	figures := p.figures()
	r := from.CutTop((len(figures) + 1) / 2)
	for i, f := range figures {
		cell := canvas.Rect{X: r.X + i%2*r.W/2, Y: r.Y + i/2, W: r.W / 2, H: 1}
		c.Left(cell, canvas.Strong.Text(fmt.Sprintf("%4d ", f.value)).Add(canvas.Muted, f.label))
	}
}

// places is a bar for each place, in as many columns as they need.
func (p *Career) places(c *canvas.Canvas, r canvas.Rect) {
	n := len(p.Places)
	if n == 0 {
		return
	}
	columns := (n + r.H - 1) / r.H
	rows, width, most := (n+columns-1)/columns, (r.W+1)/columns, max(1, slices.Max(p.Places))
	pitch := 1
	if 2*rows-1 <= r.H {
		pitch = 2
	}
	r = r.Middle(r.W, (rows-1)*pitch+1)
	for place, count := range p.Places {
		row := canvas.Rect{X: r.X + place/rows*width, Y: r.Y + place%rows*pitch, W: width - 1, H: 1}
		c.Right(row.CutLeft(4), canvas.Muted.Text(p.Words.Text(message.Just(message.Ordinal(place+1)))))
		row.CutLeft(1)
		style, room := canvas.Info, max(0, row.W-len(strconv.Itoa(most))-1)
		if place == 0 {
			style = canvas.Good
		}
		bar := strings.Repeat("━", (room*count+most-1)/most)
		if bar != "" {
			bar += " "
		}
		c.Left(row, style.Text(bar).Add(canvas.Plain, strconv.Itoa(count)))
	}
}
