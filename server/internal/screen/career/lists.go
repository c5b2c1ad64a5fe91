// Package career draws what players have done: the rows of the leaderboard and
// of a history, and a profile. It keeps no state and reads no keys.
package career

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// wide is the width from which there is room for every column.
const wide = 60

type leaderColumns struct{ place, name, rating, rounds, wins, reign canvas.Rect }

func leaderLayout(r canvas.Rect) (cols leaderColumns) {
	if r.W >= wide {
		r.CutRight(1)
		cols.reign, cols.wins = r.CutRight(7), r.CutRight(11)
	}
	cols.rounds, cols.rating = r.CutRight(7), r.CutRight(8)
	cols.place = r.CutLeft(3)
	r.CutLeft(1)
	cols.name = r
	return cols
}

// LeaderHeadings names the columns of the leaderboard.
func LeaderHeadings(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect) {
	c.ListRow(&r, false)
	cols := leaderLayout(r)
	c.Left(cols.name, words.Word(canvas.Muted, "career.player"))
	c.Right(cols.rating, words.Word(canvas.Muted, "career.rating").Add(canvas.Muted, " "))
	c.Right(cols.rounds, words.Word(canvas.Muted, "career.rounds"))
	c.Right(cols.wins, words.Word(canvas.Muted, "career.first-places"))
	c.Right(cols.reign, words.Word(canvas.Muted, "career.reign"))
}

// Leader is one row of the leaderboard.
func Leader(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect, place int, p lobby.Profile, chosen, you bool) {
	row := c.ListRow(&r, chosen)
	cols, name := leaderLayout(r), canvas.Plain.Text(p.Name)
	if you {
		name = canvas.Fit(cols.name.W, name.Join(words.Tag(canvas.Info, "felt.tag-you")), name)
	}
	rating := canvas.Strong.Text(strconv.Itoa(p.Rating) + " ")
	if p.Provisional {
		rating = canvas.Muted.Text(phrase.Rating(p.Rating, true))
	}
	row.Right(cols.place, canvas.Muted.Text(strconv.Itoa(place)))
	row.Left(cols.name, name)
	row.Right(cols.rating, rating)
	row.Right(cols.rounds, canvas.Plain.Text(strconv.Itoa(p.Rounds)))
	row.Right(cols.wins, canvas.Plain.Text(percent(wins(p), p.Rounds)))
	row.Right(cols.reign, canvas.Plain.Text(strconv.Itoa(p.LongestReign)))
}

func wins(p lobby.Profile) int {
	if len(p.Places) == 0 {
		return 0
	}
	return p.Places[0]
}

func percent(part, whole int) string { return fmt.Sprint((100*part+whole/2)/max(whole, 1), "%") }

type roundColumns struct{ score, when, place, title, rules, reason, rating, change canvas.Rect }

func roundLayout(r canvas.Rect) (cols roundColumns) {
	roomy := r.W >= wide
	cols.when, cols.place = r.CutLeft(13), r.CutLeft(12)
	cols.score = r.CutRight(9)
	score := cols.score
	cols.rating, cols.change = score.CutLeft(4), score.CutRight(4)
	if roomy {
		cols.reason = r
		cols.title, cols.rules = r.CutLeft(12), r
	}
	return cols
}

// RoundHeadings names the columns of a history.
func RoundHeadings(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect) {
	c.ListRow(&r, false)
	cols := roundLayout(r)
	c.Left(cols.when, words.Word(canvas.Muted, "career.when"))
	c.Left(cols.place, words.Word(canvas.Muted, "career.place"))
	c.Left(cols.rules, words.Word(canvas.Muted, "career.rules"))
	c.Left(cols.score, words.Word(canvas.Muted, "career.rating"))
}

// Round is one row of a history.
func Round(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect, round lobby.PastRound, now time.Time, chosen bool) {
	row := c.ListRow(&r, chosen)
	cols := roundLayout(r)
	row.Left(cols.when, canvas.Plain.Text(words.Text(ago(now.Sub(round.Ended)))))
	outcome(row, words, cols, round)
	if round.Unrated {
		row.Left(cols.score, words.Word(canvas.Muted, "career.unrated"))
		return
	}
	row.Right(cols.rating, canvas.Strong.Text(strconv.Itoa(round.Rating)))
	row.Left(cols.change, phrase.Change(round.Change))
}

// outcome is a round's place, title and rules. Where the place does not explain the
// change of rating, the reason takes their room.
func outcome(row canvas.ListRow, words *phrase.Printer, cols roundColumns, round lobby.PastRound) {
	rules, why := round.Record.Rules, words.Cause(round.Cause)
	place, style := slices.Index(round.Record.Finish, round.Seat), canvas.Plain
	if place == 0 {
		style = canvas.Good
	}
	placed := message.Ordinal(place + 1)
	switch {
	case !round.Cause.PlaceStands():
		row.Left(cols.place, words.Styled(why.Short))
	case round.Cause != table.ByPlace && cols.reason.W == 0:
		cols.place.W = cols.score.X - cols.place.X - 1
		row.Left(cols.place, words.Say(style, message.Just(placed)).Add(canvas.Muted, " ").Join(words.Styled(why.Short)))
	default:
		row.Left(cols.place, words.Stress(canvas.Muted, style, message.New("career.place-of").With("place", placed).Count(rules.Seats)))
	}
	if round.Cause != table.ByPlace {
		row.Left(cols.reason, canvas.Plain.Text(why.Note))
		return
	}
	row.Left(cols.title, style.Text(words.Text(rules.Title(engine.Rank(place)))))
	row.Left(cols.rules, canvas.Muted.Text(words.Text(rules.Summary())))
}

// ago tells time without a time zone, which the server does not know.
func ago(d time.Duration) message.Message {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return message.New("career.just-now")
	case d < time.Hour:
		return message.New("career.minutes-ago").Count(int(d / time.Minute))
	case d < day:
		return message.New("career.hours-ago").Count(int(d / time.Hour))
	}
	return message.New("career.days-ago").Count(int(d / day))
}

// Company says where a round was played, and who finished in what order.
func Company(words *phrase.Printer, round lobby.PastRound) canvas.Line {
	names := make([]string, len(round.Record.Finish))
	for place, seat := range round.Record.Finish {
		names[place] = round.Record.Players[seat]
	}
	m := message.New("career.company").With("names", phrase.Names(names))
	if round.Unfinished {
		m = message.New("career.unfinished")
	}
	return words.Stress(canvas.Muted, canvas.Plain, m.If(round.Private, "private").Text("table", string(round.Table)).Int("round", round.Round))
}
