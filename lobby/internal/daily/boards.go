package daily

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"president/table"
)

// The monthly table. A day at par earns ParPoints, each place better or worse a point more
// or less, and any finished day at least one. Only a player's best days count.
const (
	MonthDays   = 30
	CountedDays = 20
	ParPoints   = 10
)

// Names gives a player's name, or nothing for one who is not to be listed.
type Names func(table.PlayerID) string

// Entry is a line of a day's board.
type Entry struct {
	Place  int // which ties share
	Name   string
	Places Places
	Streak int

	player table.PlayerID
}

// Board is those who have finished a day, best first.
type Board struct {
	Date    Date
	Par     Places // zero until the day's cards have been made
	Entries []Entry
}

// Leaders is the entries in first place.
func (b Board) Leaders() []Entry {
	if i := slices.IndexFunc(b.Entries, func(e Entry) bool { return e.Place > 1 }); i >= 0 {
		return b.Entries[:i]
	}
	return b.Entries
}

// Board ranks a date's keyed players.
func (c *Calendar) Board(date Date, nameOf Names) Board {
	board, day := Board{Date: date}, c.days[date]
	if day == nil {
		return board
	}
	board.Par = day.Par()
	for _, a := range day.attempts {
		if name := nameOf(a.Player); a.isRanked() && name != "" {
			board.Entries = append(board.Entries, Entry{Name: name, Places: a.Places, Streak: a.Streak, player: a.Player})
		}
	}
	rank(board.Entries, func(e *Entry) (int, string, *int) { return e.Places.Total(), e.Name, &e.Place })
	return board
}

// Streak is how many days running an owner has finished, up to today or yesterday.
func (c *Calendar) Streak(today Date, owner Owner) int {
	if a := c.Latest(today, owner); a != nil {
		return a.Streak
	}
	return 0
}

// Regular is a line of the monthly table.
type Regular struct {
	Place  int // which ties share
	Name   string
	Points int
	Days   int // that they finished
	Won    int // of the days that are over
	Streak int

	points []int // by day
}

// Month is the last [MonthDays] days.
type Month struct {
	Days     []Board // that anyone finished, newest first
	Regulars []Regular
}

// Month is the days up to today.
func (c *Calendar) Month(today Date, nameOf Names) Month {
	var month Month
	regulars := map[table.PlayerID]Regular{}
	for ago := range MonthDays {
		board := c.Board(today.before(ago), nameOf)
		if len(board.Entries) > 0 {
			month.Days = append(month.Days, board)
		}
		for _, e := range board.Entries {
			r := regulars[e.player]
			r.Name, r.Streak = e.Name, c.Streak(today, Owner{Player: e.player})
			r.points = append(r.points, max(1, ParPoints+board.Par.Total()-e.Places.Total()))
			if r.Days++; e.Place == 1 && ago > 0 {
				r.Won++
			}
			regulars[e.player] = r
		}
	}
	for r := range maps.Values(regulars) {
		slices.Sort(r.points)
		for _, points := range r.points[max(0, r.Days-CountedDays):] {
			r.Points += points
		}
		month.Regulars = append(month.Regulars, r)
	}
	rank(month.Regulars, func(r *Regular) (int, string, *int) { return -r.Points, r.Name, &r.Place })
	return month
}

// rank sorts lines by a score of which less is better, and numbers their places.
func rank[Line any](lines []Line, parts func(*Line) (score int, name string, place *int)) {
	slices.SortFunc(lines, func(a, b Line) int {
		scoreA, nameA, _ := parts(&a)
		scoreB, nameB, _ := parts(&b)
		return cmp.Or(cmp.Compare(scoreA, scoreB), cmp.Compare(strings.ToLower(nameA), strings.ToLower(nameB)))
	})
	shared, before := 0, 0
	for i := range lines {
		score, _, place := parts(&lines[i])
		if i == 0 || score != before {
			shared, before = i+1, score
		}
		*place = shared
	}
}
