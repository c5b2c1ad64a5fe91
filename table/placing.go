package table

import (
	"president/engine"
)

// Placing is how one human's round ended, for their rating. It is reported once:
// when the round ends, or sooner if they leave with cards or the table closes. A
// round that is not theirs (8.19) has none.
type Placing struct {
	Seat    engine.Seat
	Lineup  []Entrant // by seat
	Absent  bool      // a bot or the clock made most of their moves, so they count as last
	Forfeit bool      // they went with cards in hand, so they count as last
	Hinted  bool      // they took a hint, so the place can only count against them
	Rushed  bool      // the bots played below their level, so they are no measure
}

// Entrant is one seat of a [Placing].
type Entrant struct {
	Player PlayerID    // empty for a bot
	Rank   engine.Rank // coming in
	Place  engine.Rank
}

// RatingChange is what a round did to a player's rating.
type RatingChange struct {
	Rated         bool // false for bots, guests, and those who left
	Before, After int
	Provisional   bool
	Absent        bool // rated as last, for being away for most of the round
	Cause         Cause
}

// Cause is why a rating moved as it did. The numbers are stored.
type Cause uint8

// The causes.
const (
	ByPlace     Cause = iota
	Forfeited         // rated as last
	MostlyAway        // rated as last
	WasRemoved        // rated by a bot's place; only in the history of earlier releases
	TookHint          // so it could not rise
	NoRivals          // every other seat was a guest's, or shared their key
	BotsTooWeak       // it is as far above the bots' own as they can lift it
	BotsRushed        // the server was too busy for them, so only people counted
)

// String is the cause's name in the JSON protocol.
func (c Cause) String() string {
	return [...]string{"place", "forfeit", "away", "removed", "hint", "no-rivals", "bots-too-weak", "bots-rushed"}[c]
}

func (t *Table) settleAll() {
	for at := range t.lineup {
		t.settle(engine.Seat(at))
	}
}

func (t *Table) settle(at engine.Seat) {
	e := &t.lineup[at]
	if e.Player == "" || e.Settled || t.isPractice() {
		return
	}
	e.Settled = true
	view, forfeit := t.round.View(engine.NoSeat), !t.isOut(at)
	if !e.counts() || e.Spared || t.effects.Paused || forfeit && (e.Excused || e.Unwarned) {
		return
	}
	placing := Placing{Seat: at, Forfeit: forfeit, Absent: !forfeit && t.isAbsent(at), Hinted: e.Hinted, Rushed: e.Rushed, Lineup: make([]Entrant, len(t.seats))}
	for seat, e := range t.lineup {
		place := view.Place(engine.Seat(seat))
		if place == engine.NoRank {
			place = engine.Rank(len(view.Finish)) // those still playing share the next place
		}
		if placing.Absent && place > view.Place(at) {
			place--
		}
		if placing.Lineup[seat] = (Entrant{e.Player, t.seats[seat].rank, place}); !e.counts() {
			placing.Lineup[seat].Player = "" // a bot played it
		}
	}
	if placing.Forfeit || placing.Absent {
		placing.Lineup[at].Place = t.config.Rules.LastRank()
	}
	t.effects.Placings = append(t.effects.Placings, placing)
}

// PlaceStands reports whether the place of a seat, in a round rated for this cause, is its
// player's own. If not, it was a bot's.
func (c Cause) PlaceStands() bool {
	return c != Forfeited && c != MostlyAway && c != WasRemoved
}
