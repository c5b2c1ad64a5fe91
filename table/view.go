package table

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/bot"
)

// View is what one person may know of a table. It never changes.
type View struct {
	Setup
	Next     *Setup // from the next deal; nil if that is the same
	Chosen   Setup  // what a change starts from
	Code     Code
	Name     Name   // if it is a standing table
	Timing   Timing // with the options applied
	Phase    Phase
	Rounds   int // deals so far, across games: the number of this round
	Position Position

	Guide *Guide // nil unless the table is for practice

	GameRound   int      // the number of this round in its game
	Finishing   bool     // the host has called the last round
	LastEvening *Evening // of a standing table, until the first deal
	GameLength  int      // the number of the game's last round; 0 if it plays on

	Host     string // empty in quick play
	HostGone bool   // disconnected, and still the host until the hold runs out
	Hosting  bool   // you are the host
	Keeping  bool   // you keep this standing table
	PausedBy string // empty unless it is paused; then nothing is legal, and no clock runs

	Seats      []SeatView // in turn order
	Queue      []Queued   // front first
	SittingOut []Queued
	Watchers   int         // those who are connected
	You        engine.Seat // NoSeat while you have none
	Place      int         // your place in the queue, from 1; else 0
	GetsSeat   bool        // from there, at the next deal
	Where      Whereabouts // you are

	// Round is what you know of the round. While gathering it is empty; for a
	// player who is away it has nothing legal and nothing to give.
	Round        engine.View
	LeavingCosts bool // leaving now would be a forfeit
	Match        bool // it is a tournament's table
	NoHints      bool // it is a contest
	HintCosts    bool // a hint now would keep this round from raising your rating

	Passing     bool // it is your turn, and the table is about to pass for you (7.5, 7.6)
	PassesTrick bool // you pass until this trick ends
	Pausable    bool // a player or the host can pause this table (8.13)
	MaySkip     bool // you can skip to the next deal (8.21)

	// The running clock began at Since and ends at Deadline, which is zero when
	// none runs: on a bot's turn, without a limit, or while results wait (8.8).
	Since, Deadline time.Time
	Stopped         bool // the clock and the bots wait while you have a page over the table (7.4)

	// While results show, Seats has the new points with the old seats and ranks.
	// Round.Finish gives the new ranks, and Rules.SeatOf their seats.
	Winner      engine.Seat    // of the game, or NoSeat, also if they missed its last round
	Handovers   []Handover     // as they stand now
	Reseating   bool           // the next deal lays the seats out afresh, so there are no hand-overs
	Ratings     []RatingChange // by seat; the table leaves these to its driver
	Standings   []Standing
	AwaitsReady bool // the results stay until you are ready (7.8)
	Challenge   bool // you are offered NextLevel (8.26)
	NextLevel   bot.Level
	GameOver    bool
	AwaitsHost  bool // the game is over, and only the host's deal ends its results

	reader string // your name
}

// SeatView is what everyone knows of a seat.
type SeatView struct {
	Name    string
	Bot     bool // no human owns it
	Away    bool // one does, and a bot plays it
	Awaited bool // its owner has yet to reconnect after a restart, and no bot plays it
	Rank    engine.Rank
	Cards   int
	Points  int
	Plan    Plan
	Ready   bool
	Left    string // who played the round out in this seat, if they have left since

	Hinted    bool // in this round, at a rated table
	Uncounted bool // its owner was away at the deal, so the round is not theirs
	Unearned  bool // the finished round was not its owner's own, and earned no points (8.19)

	Rating      int // 0 for a guest; the table leaves these two to its driver
	Provisional bool
}

// Queued is someone in the queue, or sitting out.
type Queued struct {
	Name string
	Away bool // disconnected, so not counted as waiting (8.7)
}

// View is what a player may know now. Anyone without a seat sees no hand.
func (t *Table) View(id PlayerID) View {
	v := View{
		Setup: t.config.Setup, Code: t.config.Code, Name: t.name, Timing: t.timing(),
		Phase: t.phase(), Rounds: t.rounds, Position: t.position,
		Host: t.hostPlayer().Name, Hosting: id != "" && id == t.host, Keeping: id != "" && id == t.keeper, PausedBy: t.pause.by,
		Seats: make([]SeatView, len(t.seats)), Queue: convert(t.queue, queued), SittingOut: convert(t.sittingOut, queued),
		Watchers: len(present(t.watchers)), You: t.seatOf(id), Place: slices.IndexFunc(t.queue, is(id)) + 1, Where: t.Whereabouts(id),
		Since: t.since, Winner: t.winner, HintCosts: t.hintCosts(t.seatOf(id)), GameOver: t.gameOver(), AwaitsHost: t.awaitsHost(),
	}
	if p, err := t.find(id); err == nil {
		v.reader, v.GetsSeat = p.Name, v.Place > 0 && t.getsSeat(p)
	}
	if t.next != nil {
		v.Next = new(t.next.seating(t.seatsWanted()))
	}
	v.Chosen, v.Finishing, v.LastEvening, v.LeavingCosts = t.Coming(), t.finishing, t.lastEvening(), t.leavingCosts(v.You)
	v.Guide, v.Pausable, v.HostGone = t.guide(), t.pausable(), t.hostIsGone()
	v.Match, v.NoHints = t.isMatch(), t.isContest()
	v.GameRound, v.GameLength = t.progress()
	if v.Stopped = t.stopped; !t.paused() && !t.stopped {
		v.Deadline = t.clock().at
	}
	v.Round = engine.View{Rules: v.Rules, Seat: v.You, Turn: engine.NoSeat, Counts: make([]int, len(t.seats))}
	if t.round != nil {
		v.Round = t.round.View(v.You)
	}
	if t.paused() || v.You != engine.NoSeat && t.seats[v.You].isAway() {
		v.Round.Legal, v.Round.Give = nil, 0
	}
	if v.You != engine.NoSeat && !t.paused() {
		v.Passing, v.PassesTrick, v.MaySkip = t.passer() == v.You, t.seats[v.You].passesTrick, t.checkSkip(v.You) == nil
	}
	for i, s := range t.seats {
		v.Seats[i] = SeatView{
			Name: s.name(), Bot: s.owner == nil, Away: s.isAway(), Awaited: s.isAwaited(), Rank: s.rank, Cards: v.Round.Counts[i],
			Points: s.score.Points, Plan: s.plan, Ready: s.ready,
		}
		if t.round == nil {
			continue
		}
		e := t.lineup[i]
		v.Seats[i].Hinted, v.Seats[i].Uncounted = e.Hinted, e.Away && s.owner != nil
		v.Seats[i].Unearned = v.Phase == Between && (s.owner != nil || e.WentOut) && !t.isOwn(engine.Seat(i))
		if e.WentOut {
			v.Seats[i].Left = e.Name
		}
	}
	if v.Phase == Between {
		v.Standings, v.AwaitsReady = t.Standings(), t.awaitsReady()
		v.NextLevel, v.Challenge = t.nextLevel(v.You)
		if v.Reseating = t.reseating(); !v.Reseating {
			v.Handovers = t.handovers(later(t.now, t.resultsEnd()))
		}
	}
	return v
}

func queued(p *person) Queued { return Queued{p.Name, !p.connected()} }

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Summary is a table as the lobby lists it.
type Summary struct {
	Setup
	Code     Code
	Name     Name // if it is a standing table
	Paused   bool
	Rounds   int      // 0 while gathering
	Humans   []string // the names of those seated
	Ratings  []int    // theirs, 0 for a guest; the table leaves these to its driver
	Waiting  int
	Free     int // seats that nobody has or is waiting for (8.9)
	Watchers int
}

// Summary is the table as it is at a given time.
func (t *Table) Summary(now time.Time) Summary {
	s := Summary{
		Setup: t.config.Setup, Code: t.config.Code, Name: t.name, Paused: t.paused(), Rounds: t.rounds,
		Waiting: len(t.waiting()), Watchers: len(present(t.watchers)),
	}
	room := len(t.openSeats(now))
	if t.Coming().Options.AutoSeats {
		room += engine.MaxSeats - len(t.seats)
	}
	s.Free = max(0, room-s.Waiting)
	for _, seat := range t.seats {
		if seat.owner != nil {
			s.Humans = append(s.Humans, seat.name())
		}
	}
	return s
}
