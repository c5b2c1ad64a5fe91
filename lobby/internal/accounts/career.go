package accounts

import (
	"slices"

	"president/engine"
	"president/table"
)

// Career is a keyed player's figures.
type Career struct {
	Places       []int `json:"places,omitempty"` // how often each, first place first
	Lasts        int   `json:"lasts,omitempty"`
	Forfeits     int   `json:"forfeits,omitempty"`
	Reign        int   `json:"reign,omitempty"` // first places in a row, up to now
	LongestReign int   `json:"longestReign,omitempty"`
	Climbs       int   `json:"climbs,omitempty"`      // from the last rank to first place in one round
	Games        int   `json:"games,omitempty"`       // won, at any table
	Tournaments  int   `json:"tournaments,omitempty"` // won
	Unrated      int   `json:"unrated,omitempty"`     // rounds finished at unrated tables, which count for nothing above
}

// Rounds is how many were finished.
func (c *Career) Rounds() (rounds int) {
	for _, n := range c.Places {
		rounds += n
	}
	return rounds
}

func (c *Career) isEmpty() bool { return c.Rounds()+c.Unrated+c.Forfeits == 0 }

func (c *Career) add(placing table.Placing) {
	if placing.Forfeit {
		c.Forfeits++
		c.Reign = 0
		return
	}
	me, last := placing.Lineup[placing.Seat], engine.Rank(len(placing.Lineup)-1)
	c.Places = slices.Concat(c.Places, make([]int, max(0, int(me.Place)+1-len(c.Places))))
	c.Places[me.Place]++
	if me.Place == last {
		c.Lasts++
	}
	if me.Place != 0 {
		c.Reign = 0
		return
	}
	c.Reign++
	c.LongestReign = max(c.LongestReign, c.Reign)
	if me.Rank == last {
		c.Climbs++
	}
}
