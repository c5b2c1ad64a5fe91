// Package career draws what players have done: the rows of the leaderboard and
// of a history, and a profile. It keeps no state and reads no keys.
package career

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"president/engine"
	"president/engine/english"
	"president/lobby"
	"president/server/internal/narrate"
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
func LeaderHeadings(c *canvas.Canvas, r canvas.Rect) {
	cols := leaderLayout(r)
	c.Left(cols.name, canvas.Muted.Text("player"))
	c.Right(cols.rating, canvas.Muted.Text("rating "))
	c.Right(cols.rounds, canvas.Muted.Text("rounds"))
	c.Right(cols.wins, canvas.Muted.Text("President"))
	c.Right(cols.reign, canvas.Muted.Text("reign"))
}

// Leader is one row of the leaderboard.
func Leader(c *canvas.Canvas, r canvas.Rect, place int, p lobby.Profile, chosen, you bool) {
	cols := leaderLayout(r)
	name := cursor(c, cols.cursor, chosen).Text(p.Name)
	if you {
		name = canvas.Fit(cols.name.W, name.Add(canvas.Info, " (you)"), name)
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
func RoundHeadings(c *canvas.Canvas, r canvas.Rect) {
	cols := roundLayout(r)
	c.Left(cols.when, canvas.Muted.Text("when"))
	c.Left(cols.place, canvas.Muted.Text("place"))
	c.Left(cols.rules, canvas.Muted.Text("rules"))
	c.Right(cols.rating, canvas.Muted.Text("rating"))
}

// Round is one row of a history.
func Round(c *canvas.Canvas, r canvas.Rect, round lobby.PastRound, now time.Time, chosen bool) {
	cols := roundLayout(r)
	c.Left(cols.when, cursor(c, cols.cursor, chosen).Text(ago(now.Sub(round.Ended))))
	outcome(c, cols, round)
	if round.Unrated {
		c.Right(cols.rating, canvas.Muted.Text("unrated"))
		return
	}
	c.Right(cols.rating, canvas.Strong.Text(strconv.Itoa(round.Rating)))
	c.Left(cols.change, phrase.Change(round.Change))
}

// outcome is a round's place, title and rules. Where the place does not explain the
// change of rating, the reason takes their room.
func outcome(c *canvas.Canvas, cols roundColumns, round lobby.PastRound) {
	rules, why := round.Record.Rules, narrate.Cause(round.Cause)
	place, style := slices.Index(round.Record.Finish, round.Seat), canvas.Plain
	if place == 0 {
		style = canvas.Good
	}
	placed := style.Text(english.Ordinal(place + 1))
	switch {
	case !round.Cause.PlaceStands():
		c.Left(cols.place, phrase.Styled(why.Short))
	case round.Cause != table.ByPlace && cols.reason.W == 0:
		cols.place.W += 2 // a rating is narrower than its column
		c.Left(cols.place, placed.Add(canvas.Muted, " ").Join(phrase.Styled(why.Short)))
	default:
		c.Left(cols.place, placed.Add(canvas.Muted, fmt.Sprint(" of ", rules.Seats)))
	}
	if round.Cause != table.ByPlace {
		c.Left(cols.reason, canvas.Plain.Text(why.Note))
		return
	}
	c.Left(cols.title, style.Text(narrate.English.Text(rules.Title(engine.Rank(place)))))
	c.Left(cols.rules, canvas.Info.Text(narrate.English.Text(rules.Summary())))
}

// ago tells time without a time zone, which the server does not know.
func ago(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d < time.Minute:
		return "just now"
	case d < time.Hour:
		return fmt.Sprintf("%d min ago", d/time.Minute)
	case d < day:
		return english.Plural(int(d/time.Hour), "hour") + " ago"
	}
	return english.Plural(int(d/day), "day") + " ago"
}

// Company says where a round was played, and who finished in what order.
func Company(round lobby.PastRound) canvas.Line {
	names := make([]string, len(round.Record.Finish))
	for place, seat := range round.Record.Finish {
		names[place] = round.Record.Players[seat]
	}
	where := string(round.Table)
	if round.Private {
		where += " (private)"
	}
	line := canvas.Muted.Text(fmt.Sprintf("%s, round %d: ", where, round.Round))
	if round.Unfinished {
		return line.Add(canvas.Plain, "not played to its end")
	}
	return line.Add(canvas.Plain, strings.Join(names, ", "))
}
