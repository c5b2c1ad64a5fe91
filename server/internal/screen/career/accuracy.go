package career

import (
	"president/server/internal/screen/canvas"
)

var barHeights = []rune("▁▂▃▄▅▆▇")

// accuracy takes the top row of from for a bar a round and their trend, if any is judged.
func (p *Career) accuracy(c *canvas.Canvas, from *canvas.Rect) {
	if len(p.Accuracy) == 0 {
		return
	}
	var bars []rune
	for _, percent := range p.Accuracy {
		bars = append(bars, barHeights[percent*(len(barHeights)-1)/100])
	}
	label, trend := p.Words.Word(canvas.Muted, "career.accuracy"), p.Words.AccuracyTrend(p.Accuracy)
	room := max(0, from.W-label.Width()-p.Words.Styled(trend.Short).Width()-2)
	label = label.Add(canvas.Info, " "+string(bars[max(0, len(bars)-room):])+" ")
	c.Centre(from.CutTop(1), label.Join(p.Words.Fit(from.W-label.Width(), trend)))
}
