// Package daily is the daily deal: each day's cards, who has played them and how, and the
// boards. Nothing in it is safe for concurrent use; the lobby's lock guards it.
package daily

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"president/engine/bot/course"
	"president/lobby/internal/store"
)

// Days are let go by count and not by age, so that a wrong clock loses none.
const (
	keptDays  = 45
	wholeDays = 3 // that keep their moves, and their guests
)

const secretName = "secret"

// Date is a day in the server's time zone, as 2027-01-02.
type Date string

// DateOf is the date at a time, in that time's zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// before counts back in UTC, where every day is as long as the next.
func (d Date) before(days int) Date {
	t, _ := time.Parse(time.DateOnly, string(d)) // it was made by DateOf
	return DateOf(t.AddDate(0, 0, -days))
}

// Day is one date's cards. Its JSON is stored.
type Day struct {
	Date   Date                        `json:"date"`
	Number int                         `json:"number"` // in the order that days were made
	Rounds [course.Rounds]course.Round `json:"rounds"`

	attempts map[Owner]*Attempt
}

// Par is the expert's places.
func (d *Day) Par() (par Places) {
	for i, round := range d.Rounds {
		par[i] = int(round.Place()) + 1
	}
	return par
}

// Calendar is all the days that are kept.
type Calendar struct {
	secret  []byte
	days    map[Date]*Day
	changed func(store.Key)
}

// Load is the calendar of these documents. It calls changed for each that must be saved.
func Load(secrets, days, attempts []store.Document, changed func(store.Key)) (*Calendar, error) {
	c := &Calendar{days: map[Date]*Day{}, changed: changed}
	for _, document := range secrets {
		if err := json.Unmarshal(document.JSON, &c.secret); err != nil {
			return nil, fmt.Errorf("the secret of the daily deals cannot be read: %w", err)
		}
	}
	for _, document := range days {
		day := &Day{attempts: map[Owner]*Attempt{}}
		if err := json.Unmarshal(document.JSON, day); err != nil {
			return nil, fmt.Errorf("the daily deal of %s cannot be read: %w", document.Name, err)
		}
		c.days[day.Date] = day
	}
	for _, document := range attempts {
		a := new(Attempt)
		if err := json.Unmarshal(document.JSON, a); err != nil {
			return nil, fmt.Errorf("a go at a daily deal cannot be read: %w", err)
		}
		if a.day = c.days[a.Date]; a.day != nil {
			a.day.attempts[a.Owner] = a
		}
	}
	return c, nil
}

// Seed is what a date's cards are made from. The first call draws the server's secret.
func (c *Calendar) Seed(date Date, draw func() [32]byte) [32]byte {
	if c.secret == nil {
		c.secret = new(draw())[:]
		c.changed(store.Key{Kind: store.DailySecret, Name: secretName})
	}
	mac := hmac.New(sha256.New, c.secret)
	mac.Write([]byte(date))
	return [32]byte(mac.Sum(nil))
}

// Has reports whether a date's cards have been made.
func (c *Calendar) Has(date Date) bool { return c.days[date] != nil }

// Add keeps a date's cards, and lets the oldest days go.
func (c *Calendar) Add(date Date, rounds [course.Rounds]course.Round) {
	newestFirst := slices.SortedFunc(maps.Values(c.days), func(a, b *Day) int { return cmp.Compare(b.Number, a.Number) })
	day := &Day{Date: date, Rounds: rounds, attempts: map[Owner]*Attempt{}}
	if len(newestFirst) > 0 {
		day.Number = newestFirst[0].Number + 1
	}
	c.days[date] = day
	c.changed(day.key())
	for i, old := range newestFirst {
		switch age := i + 1; {
		case age >= keptDays:
			c.drop(old, func(*Attempt) bool { return true })
			delete(c.days, old.Date)
			c.changed(old.key())
		case age == wholeDays:
			c.drop(old, func(a *Attempt) bool { return !a.isRanked() })
			for _, a := range old.attempts {
				a.Plays = nil
				c.changed(a.key())
			}
		}
	}
}

// Erase drops every attempt of these owners.
func (c *Calendar) Erase(owners []Owner) {
	for _, day := range c.days {
		c.drop(day, func(a *Attempt) bool { return slices.Contains(owners, a.Owner) })
	}
}

func (c *Calendar) drop(day *Day, unwanted func(*Attempt) bool) {
	for owner, a := range day.attempts {
		if unwanted(a) {
			delete(day.attempts, owner)
			c.changed(a.key())
		}
	}
}

func (d *Day) key() store.Key { return store.Key{Kind: store.DailyDeals, Name: string(d.Date)} }

// Secret is the server's, to be saved.
func (c *Calendar) Secret() []byte { return c.secret }

// Day is a copy of a date's cards, to be saved.
func (c *Calendar) Day(date Date) (Day, bool) {
	if day := c.days[date]; day != nil {
		return *day, true
	}
	return Day{}, false
}
