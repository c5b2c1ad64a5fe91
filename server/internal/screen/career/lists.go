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

type leaderColumns struct{ cursor, place, name, rating, rounds, wins, reign canvas.Rect }

func leaderLayout(r canvas.Rect) (cols leaderColumns) {
	if r.W >= wide {
		cols.reign, cols.wins = r.CutRight(7), r.CutRight(11)
	}
	cols.rounds, cols.rating = r.CutRight(7), r.CutRight(8)
	cols.cursor, cols.place = r.CutLeft(1), r.CutLeft(3)
	r.CutLeft(2)
	cols.name = r
	return cols
}

// LeaderHeadings names the columns of the leaderboard.
func LeaderHeadings(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect) {
	cols := leaderLayout(r)
	c.Left(cols.name, words.Word(canvas.Muted, "career.player"))
	c.Right(cols.rating, words.Word(canvas.Muted, "career.rating").Add(canvas.Muted, " "))
	c.Right(cols.rounds, words.Word(canvas.Muted, "career.rounds"))
	c.Right(cols.wins, words.Word(canvas.Muted, "career.first-places"))
	c.Right(cols.reign, words.Word(canvas.Muted, "career.reign"))
}

// Leader is one row of the leaderboard.
func Leader(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect, place int, p lobby.Profile, chosen, you bool) {
	cols := leaderLayout(r)
	name := cursor(c, cols.cursor, chosen).Text(p.Name)
	if you {
		name = canvas.Fit(cols.name.W, name.Join(words.Tag(canvas.Info, "felt.tag-you")), name)
	}
	rating := canvas.Strong.Text(strconv.Itoa(p.Rating) + " ")
	if p.Provisional {
		rating = canvas.Muted.Text(phrase.Rating(p.Rating, true))
	}
	c.Right(cols.place, canvas.Muted.Text(strconv.Itoa(place)))
	c.Left(cols.name, name)
	c.Right(cols.rating, rating)
	c.Right(cols.rounds, canvas.Plain.Text(strconv.Itoa(p.Rounds)))
	c.Right(cols.wins, canvas.Plain.Text(percent(wins(p), p.Rounds)))
	c.Right(cols.reign, canvas.Plain.Text(strconv.Itoa(p.LongestReign)))
}

func wins(p lobby.Profile) int {
	if len(p.Places) == 0 {
		return 0
	}
	return p.Places[0]
}

func percent(part, whole int) string { return fmt.Sprint((100*part+whole/2)/max(whole, 1), "%") }

// cursor marks the chosen row, and returns the style of a row's first words.
func cursor(c *canvas.Canvas, r canvas.Rect, chosen bool) canvas.Style {
	if !chosen {
		return canvas.Plain
	}
	c.Left(r, canvas.Accent.Text("▸"))
	return canvas.Accent
}

type roundColumns struct{ cursor, when, place, title, rules, reason, rating, change canvas.Rect }

func roundLayout(r canvas.Rect) (cols roundColumns) {
	roomy := r.W >= wide
	cols.cursor, cols.when, cols.place = r.CutLeft(2), r.CutLeft(13), r.CutLeft(12)
	cols.change = r.CutRight(4)
	r.CutRight(1)
	cols.rating = r.CutRight(7)
	if roomy {
		cols.reason = r
		cols.title, cols.rules = r.CutLeft(12), r
	}
	return cols
}

// RoundHeadings names the columns of a history.
func RoundHeadings(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect) {
	cols := roundLayout(r)
	c.Left(cols.when, words.Word(canvas.Muted, "career.when"))
	c.Left(cols.place, words.Word(canvas.Muted, "career.place"))
	c.Left(cols.rules, words.Word(canvas.Muted, "career.rules"))
	c.Right(cols.rating, words.Word(canvas.Muted, "career.rating"))
}

// Round is one row of a history.
func Round(c *canvas.Canvas, words *phrase.Printer, r canvas.Rect, round lobby.PastRound, now time.Time, chosen bool) {
	cols := roundLayout(r)
	c.Left(cols.when, cursor(c, cols.cursor, chosen).Text(words.Text(ago(now.Sub(round.Ended)))))
	outcome(c, words, cols, round)
	if round.Unrated {
		c.Right(cols.rating, words.Word(canvas.Muted, "career.unrated"))
		return
	}
	c.Right(cols.rating, canvas.Strong.Text(strconv.Itoa(round.Rating)))
	c.Left(cols.change, phrase.Change(round.Change))
}

// outcome is a round's place, title and rules. Where the place does not explain the
// change of rating, the reason takes their room.
func outcome(c *canvas.Canvas, words *phrase.Printer, cols roundColumns, round lobby.PastRound) {
	rules, why := round.Record.Rules, words.Cause(round.Cause)
	place, style := slices.Index(round.Record.Finish, round.Seat), canvas.Plain
	if place == 0 {
		style = canvas.Good
	}
	placed := message.Ordinal(place + 1)
	switch {
	case !round.Cause.PlaceStands():
		c.Left(cols.place, words.Styled(why.Short))
	case round.Cause != table.ByPlace && cols.reason.W == 0:
		cols.place.W += 2 // a rating is narrower than its column
		c.Left(cols.place, words.Say(style, message.Just(placed)).Add(canvas.Muted, " ").Join(words.Styled(why.Short)))
	default:
		c.Left(cols.place, words.Stress(canvas.Muted, style, message.New("career.place-of").With("place", placed).Count(rules.Seats)))
	}
	if round.Cause != table.ByPlace {
		c.Left(cols.reason, canvas.Plain.Text(why.Note))
		return
	}
	c.Left(cols.title, style.Text(words.Text(rules.Title(engine.Rank(place)))))
	c.Left(cols.rules, canvas.Info.Text(words.Text(rules.Summary())))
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
