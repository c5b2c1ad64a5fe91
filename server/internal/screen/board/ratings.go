package board

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// The room for a rating with its change, and for the change alone.
const ratingWidth, changeWidth = 11, 6

// narrow is the width below which standings show the change alone.
const narrow = 50

// seatRating is what follows a seat's name, or nil if it has no rating.
func (b board) seatRating(seat engine.Seat) canvas.Line {
	s := b.Seats[seat]
	if s.Rating == 0 || s.Left != "" {
		return nil
	}
	return canvas.Muted.Text(" " + phrase.Rating(s.Rating, s.Provisional))
}

// ratedLast reports whether a seat's player counts as last, wherever their bot finished.
func (b board) ratedLast(seat engine.Seat) bool { return b.rated() && b.Ratings[seat].Absent }

// rated reports whether the round that has ended moved anyone's rating.
func (b board) rated() bool {
	return slices.ContainsFunc(b.Ratings, func(c table.RatingChange) bool { return c.Rated })
}

// change is how a seat's rating moved, with the mark of a provisional one. It
// is nil for a seat that is not rated.
func (b board) change(seat engine.Seat) canvas.Line {
	if !b.rated() || !b.Ratings[seat].Rated {
		return nil
	}
	c := b.Ratings[seat]
	if c.Provisional {
		return phrase.Change(c.After-c.Before).Add(canvas.Muted, phrase.Provisional)
	}
	return phrase.Change(c.After - c.Before)
}

// rating takes the right of a row of standings for a seat's rating.
func (b board) rating(r *canvas.Rect, seat engine.Seat) {
	switch {
	case !b.rated():
	case r.W < narrow:
		b.c.Right(r.CutRight(changeWidth), b.change(seat))
	default:
		column := r.CutRight(ratingWidth)
		if c := b.Ratings[seat]; c.Rated {
			b.c.Left(column.CutRight(4), phrase.Change(c.After-c.Before))
			column.CutLeft(1)
			b.c.Left(column, canvas.Strong.Text(phrase.Rating(c.After, c.Provisional)))
		}
	}
}

// ratingNotes spells out your own change, and explains the provisional mark.
func (b board) ratingNotes() []canvas.Line {
	if !b.rated() {
		return nil
	}
	if !b.seated() || !b.Ratings[b.You].Rated {
		return b.provisionalNote()
	}
	c := b.Ratings[b.You]
	change, why := b.Words.Rating(c)
	var notes []canvas.Line
	if why.Long != nil { // first, as the standings show the change too
		notes = append(notes, b.Words.Styled(why.Long))
	}
	notes = append(notes, b.Words.Styled(change.Long))
	if !c.Provisional {
		notes = append(notes, b.provisionalNote()...)
	}
	return notes
}

// causeNotes explains the other players' changes, where their places do not.
func (b board) causeNotes() (notes []canvas.Line) {
	for seat, c := range b.Ratings {
		if c.Rated && c.Cause != table.ByPlace && engine.Seat(seat) != b.You {
			notes = append(notes, canvas.Plain.Text(b.cast.Names[seat]).Add(canvas.Muted, ": "+b.Words.Cause(c.Cause).Note))
		}
	}
	return notes
}

func (b board) provisionalNote() []canvas.Line {
	if !slices.ContainsFunc(b.Ratings, func(c table.RatingChange) bool { return c.Provisional }) {
		return nil
	}
	return []canvas.Line{b.Words.Say(canvas.Muted, message.New("felt.provisional").Text("mark", phrase.Provisional))}
}
