package board

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// Crown is drawn over a winner.
var Crown = [...]string{
	`▄   ▄█▄   ▄`,
	`██▄█████▄██`,
	`▀▀▀▀▀▀▀▀▀▀▀`,
}

// results ends a round or a game: a headline on the felt, the places, and one line.
// When room is short the felt shrinks, and then the places lose their border.
func (b *board) results(r canvas.Rect) {
	rows := b.roundPlaces()
	if b.GameOver {
		rows = b.gamePlaces(r.W)
	}
	headline, on, crowned := b.headline(r.W - 4)
	foot := 2
	switch {
	case b.Scripted():
		foot = b.guideRows()
	case b.compact && r.H > len(rows)+3:
		foot++
	}
	spare := r.H - foot - 1 - len(rows)
	take := func(rows int) int {
		if rows > spare {
			return 0
		}
		spare -= rows
		return rows
	}
	banner, art := 1+take(2), 0
	if crowned {
		art = take(len(Crown))
	}
	border, padding, gap := take(2), take(2), take(1)
	width := ringWidth - 6
	if b.size == cardart.Large {
		width, padding = ringWidth+10, padding+take(6)
	}
	r = r.Middle(min(r.W, max(width, b.placesWidth(rows)+4)), r.H-max(0, spare))

	inside := b.spread(r.CutTop(banner+art+padding), on)
	inside = inside.Middle(inside.W, art+1)
	b.c.Fill(inside.Middle(max(headline.Width(), len(Crown[0])/2)+4, inside.H), on.text, " ")
	for _, line := range Crown[:art] {
		b.c.Centre(inside.CutTop(1), on.text.Text(line))
	}
	b.c.Centre(inside, headline)

	if b.Scripted() {
		b.guide(r.CutBottom(foot))
	} else {
		b.c.Centre(r.CutBottom(1), b.clock())
		b.paragraph(r.CutBottom(foot-1).Inset(min(0, (r.W-b.c.Bounds().W+2)/2), 0), b.afterword(r.W))
	}
	if r.CutBottom(gap); border > 0 && b.placesWidth(rows)+4 <= r.W {
		b.c.Box(r, canvas.Muted)
		r = r.Inset(2, 1)
	} else {
		r = r.Inset(0, border/2)
	}
	b.places(r, rows)
}

// headline tells the reader's place or who won the game. The reader's own win is gold and
// their last place grey. Their won game or first Presidency has a crown.
func (b *board) headline(width int) (line canvas.Line, on cloth, crowned bool) {
	own := slices.IndexFunc(b.Standings, func(s table.Standing) bool { return s.Name == b.Reader && !s.Bot })
	cast := b.Memo.cast
	if b.uncounted() || b.seated() && (b.Seats[b.You].Unearned || b.rating(b.You).Absent) { // the place was a bot's
		cast.You = engine.NoSeat
	}
	on, words := green, cast.Finish(b.Rounds, b.Round.Finish, nil)
	switch {
	case b.GameOver:
		switch words = b.Words.Champion(b.View, b.Reader); {
		case own >= 0 && b.Standings[own].Won:
			on, crowned = gold, true
		case own > 0 && len(b.Standings[own].Places) > 0 && own == len(b.entrants())-1:
			on = grey
		}
	case b.Round.Finish[0] == cast.You:
		on, crowned = gold, own >= 0 && b.Standings[own].Firsts == 1
	case b.Round.Finish[len(b.Round.Finish)-1] == cast.You:
		on = grey
	}
	if b.Tournament != nil && b.GameOver && !b.matchWinner().IsZero() {
		return on.text.Text(b.Words.Text(b.matchWinner())), on, crowned && b.inFinal()
	}
	if outcome := b.Outcome(); !outcome.IsZero() {
		return on.text.Text(b.Words.Text(outcome)), on, false
	}
	if line = b.Words.StyledOn(on.text, words.Long); line.Width() > width && words.Short != nil {
		line = b.Words.StyledOn(on.text, words.Short)
	}
	return line, on, crowned
}

// afterword is the one thing that the reader most needs to know of what has happened or comes next.
func (b *board) afterword(width int) canvas.Line {
	switch {
	case b.Problem != "":
		return canvas.Bad.Text(b.Problem)
	case b.Retry() != nil: // no round follows a try
		return nil
	case b.Daily != nil && b.PausedBy == "":
		return b.dailyScore()
	case b.Tournament != nil && b.GameOver && b.PausedBy == "":
		return b.Words.Word(canvas.Plain, "tournament-board.table-over")
	case b.AwaitsHost, b.PausedBy != "":
		return b.awaited()
	case b.away(), b.hasPlan(), b.uncounted():
		return b.ownStanding()
	}
	if b.seated() {
		if waiting := b.Words.Readiness(b.View); waiting.Long != nil && b.Seats[b.You].Ready {
			return b.Words.Fit(width, waiting)
		}
		if _, why := b.Words.Rating(b.rating(b.You)); why.Long != nil {
			return b.Words.Styled(why.Long)
		}
	}
	if handover := b.Words.Handover(b.View); handover != nil {
		return b.Words.Styled(handover)
	}
	switch demoted := b.Round.Demoted; {
	case !b.seated():
		return b.ownStanding()
	case slices.Contains(demoted, b.You):
		return b.Words.Styled(b.Memo.cast.Demotion(&b.Round, b.You).Long)
	}
	return b.Words.Styled(b.Words.Next(b.View))
}
