package daily

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/bot/course"
	"president/lobby/internal/store"
	"president/table"
)

// Owner is whose an attempt is. A guest has another id on each visit, and so goes by their credential.
type Owner struct {
	Player table.PlayerID `json:"player,omitempty"`
	Guest  string         `json:"guest,omitempty"`
}

// Places is a place in each round, from 1.
type Places [course.Rounds]int

// Total is the score, of which less is better.
func (p Places) Total() (sum int) {
	for _, place := range p {
		sum += place
	}
	return sum
}

// Attempt is one player's go at a day. Its JSON is stored. Its slices are replaced and
// never edited, so that a copy can be saved off the lock.
type Attempt struct {
	Owner
	Date   Date   `json:"date"`
	Plays  []play `json:"plays,omitempty"` // of the rounds that have been dealt
	Places Places `json:"places"`          // 0 for a round that is not over
	Streak int    `json:"streak,omitempty"`
	Left   bool   `json:"left,omitempty"` // by choice, so connecting does not lead back to it

	day *Day
}

// play is what a round's record has besides its deal.
type play struct {
	Swaps  []engine.Swap `json:"swaps"`
	Moves  []engine.Move `json:"moves"`
	Finish []engine.Seat `json:"finish,omitempty"`
}

func (a *Attempt) key() store.Key {
	return store.Key{Kind: store.DailyAttempts, Name: strings.Join([]string{string(a.Date), string(a.Player), a.Guest}, " ")}
}

// Stored is a copy of the attempt that is saved under this name.
func (c *Calendar) Stored(name string) (Attempt, bool) {
	date, rest, _ := strings.Cut(name, " ")
	player, guest, _ := strings.Cut(rest, " ")
	if a := c.Find(Date(date), Owner{table.PlayerID(player), guest}); a != nil {
		return *a, true
	}
	return Attempt{}, false
}

// Finished reports whether the last round is over. A nil attempt is not.
func (a *Attempt) Finished() bool { return a != nil && a.Places[course.Rounds-1] != 0 }

func (a *Attempt) isRanked() bool { return a.Finished() && a.Player != "" }

// Par is the expert's places on the attempt's day.
func (a *Attempt) Par() Places { return a.day.Par() }

// Find is an owner's attempt at a date, or nil.
func (c *Calendar) Find(date Date, owner Owner) *Attempt {
	if day := c.days[date]; day != nil {
		return day.attempts[owner]
	}
	return nil
}

// Current is the attempt that an owner has today, or nil. One that was begun yesterday
// comes first until it is finished.
func (c *Calendar) Current(today Date, owner Owner) *Attempt {
	if late := c.Find(today.before(1), owner); late != nil && !late.Finished() {
		return late
	}
	return c.Find(today, owner)
}

// Latest is an owner's finished attempt of today or else yesterday, or nil.
func (c *Calendar) Latest(today Date, owner Owner) *Attempt {
	for ago := range 2 {
		if a := c.Find(today.before(ago), owner); a.Finished() {
			return a
		}
	}
	return nil
}

// Begin starts an owner's attempt at a date whose cards have been made.
func (c *Calendar) Begin(date Date, owner Owner) *Attempt {
	a := &Attempt{Owner: owner, Date: date, day: c.days[date]}
	a.day.attempts[owner] = a
	return a
}

// Note keeps a round of an attempt as far as it has come.
func (c *Calendar) Note(a *Attempt, round int, rec engine.Record) {
	a.Plays = append(slices.Clone(a.Plays[:round]), play{rec.Swaps, rec.Moves, rec.Finish})
	if len(rec.Finish) == rec.Rules.Seats {
		a.Places[round] = slices.Index(rec.Finish, a.day.Rounds[round].Seat) + 1
	}
	if a.Finished() {
		a.Streak = 1
		if before := c.Find(a.Date.before(1), a.Owner); before != nil {
			a.Streak += before.Streak
		}
	}
	c.changed(a.key())
}

// SetLeft notes whether an attempt's owner has chosen to leave it.
func (c *Calendar) SetLeft(a *Attempt, left bool) {
	a.Left = left
	c.changed(a.key())
}

// Exercise is a round of the attempt as far as it has come, with the player under this name.
func (a *Attempt) Exercise(round int, name string) table.Exercise {
	deal := a.day.Rounds[round]
	start := deal.Start(slices.Insert(table.BotNames(deal.Par.Rules.Seats-1), int(deal.Seat), name))
	if round < len(a.Plays) {
		p := a.Plays[round]
		start.Record.Swaps, start.Record.Moves, start.Record.Finish = p.Swaps, p.Moves, p.Finish
	}
	return table.Exercise{Start: start, Seat: deal.Seat}
}
