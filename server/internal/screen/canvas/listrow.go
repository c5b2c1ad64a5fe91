package canvas

// ListRow is a row of a list. Under the cursor it is a bar of felt, and all its words take that style.
type ListRow struct {
	canvas *Canvas
	chosen bool
}

// ListRow starts a row, and takes the room for the cursor off the left of r.
func (c *Canvas) ListRow(r *Rect, chosen bool) ListRow {
	if chosen {
		c.Fill(*r, Felt, " ")
		c.Left(*r, Felt.Text("▸"))
	}
	r.CutLeft(2)
	return ListRow{c, chosen}
}

// Left is [Canvas.Left] in the row.
func (l ListRow) Left(r Rect, line Line) { l.canvas.Left(r, l.styled(line)) }

// Right is [Canvas.Right] in the row.
func (l ListRow) Right(r Rect, line Line) { l.canvas.Right(r, l.styled(line)) }

func (l ListRow) styled(line Line) Line {
	if !l.chosen {
		return line
	}
	onFelt := make(Line, len(line))
	for i, span := range line {
		onFelt[i] = Span{Felt, span.Text}
	}
	return onFelt
}
