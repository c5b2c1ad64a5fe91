package tournament

import (
	"slices"
	"time"

	"president/table"
)

// Board is what everyone may know of a tournament. It never changes.
type Board struct {
	Code     table.Code
	Format   Format
	Opened   time.Time
	Stage    Stage
	Match    int // in play or last played; 0 before the first
	Host     string
	PausedBy string
	Winner   string

	Standings []Standing   // best first, the finalists in the final's order
	Tables    []BoardTable // in play, or in a break those to come
	BreakEnds time.Time    // zero unless a break is running
}

// FinalNext reports whether the break is the one before the final.
func (b *Board) FinalNext() bool { return b.Stage == Break && b.Match == b.Format.Matches }

// Standing is one row of the standings.
type Standing struct {
	Score
	Name      string
	Opponents int  // their points, which break a tie
	Gone      bool // has left or dropped
	Directs   bool
	Ready     bool
}

// BoardTable is one table of a match. Bots fill its other seats.
type BoardTable struct {
	Players []string
	Rounds  int // that are over
	Done    bool
}

// Board is the tournament now.
func (t *Tournament) Board() *Board {
	b := &Board{
		Code: t.Code, Format: t.Format, Opened: t.Opened, Stage: t.Stage, Match: t.Match,
		Host: t.hostName(), PausedBy: t.PausedBy, BreakEnds: t.breakEnds(),
	}
	if winner := t.Winner(); winner != nil {
		b.Winner = winner.Name
	}
	opponents, names := t.opponentsPoints(), map[Number]string{}
	for _, p := range t.ranked() {
		gone := t.Stage != Over && (!p.takesPart() || !p.connected())
		b.Standings = append(b.Standings, Standing{p.Score, p.Name, opponents[p.Number], gone, p.Role == Directs, p.ready})
	}
	for _, p := range t.People {
		names[p.Number] = p.Name
	}
	for _, at := range t.Tables {
		shown := BoardTable{Rounds: at.Rounds, Done: at.Done}
		for _, n := range at.People {
			shown.Players = append(shown.Players, names[n])
		}
		b.Tables = append(b.Tables, shown)
	}
	return b
}

// Had reports whether a player is in it, or has played in it.
func (r *Record) Had(id table.PlayerID) bool {
	return slices.ContainsFunc(r.People, func(p Person) bool { return p.ID == id })
}

// HasPlayed reports whether a player has had a seat in it.
func (t *Tournament) HasPlayed(id table.PlayerID) bool {
	p := t.find(id)
	return p != nil && p.wasSeated()
}
