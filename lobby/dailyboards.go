package lobby

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/daily"
	"president/table"
)

type (
	// DailyPlaces is where someone came in a day's rounds.
	DailyPlaces = daily.Places
	// DailyBoard is everyone's results of one day.
	DailyBoard = daily.Board
	// DailyEntry is one row of that board.
	DailyEntry = daily.Entry
	// DailyMonth is about the last 30 days.
	DailyMonth = daily.Month
	// Comparison sets two goes at one round side by side.
	Comparison = daily.Comparison
)

// The terms of the monthly table.
const (
	MonthDays   = daily.MonthDays
	CountedDays = daily.CountedDays
	ParPoints   = daily.ParPoints
)

var errDailyUnfinished = message.New("refusal.daily-unfinished")

// Today is what the lobby shows of the daily deal.
type Today struct {
	Begun   *DailyRound  // an attempt that is still to be finished, which may be yesterday's
	Result  *DailyResult // today's
	Streak  int
	Leaders []DailyEntry // shared: do not write to it
}

// leaders saves ranking a whole board for each view of the lobby.
type leaders struct {
	of      daily.Date
	entries []DailyEntry
}

func (l *Lobby) todayFor(a *accounts.Account) Today {
	date, owner := today(), dailyOwner(a)
	if l.leaders.of != date {
		l.leaders = leaders{date, l.calendar.Board(date, l.boardName).Leaders()}
	}
	t := Today{Streak: l.calendar.Streak(date, owner), Leaders: l.leaders.entries}
	if attempt := l.calendar.Current(date, owner); attempt.Finished() {
		t.Result = new(resultOf(attempt))
	} else if attempt != nil {
		t.Begun = &DailyRound{attempt.Date, slices.Index(attempt.Places[:], 0) + 1, len(attempt.Places), attempt.Places}
	}
	return t
}

// boardName is nothing for someone who is banned.
func (l *Lobby) boardName(id table.PlayerID) string {
	a := l.accounts.Keyed(id)
	if a == nil || slices.ContainsFunc(a.Keys(), func(key string) bool { _, banned := l.bans.On(key); return banned }) {
		return ""
	}
	return a.Name
}

// awaitMidnight renews the lobby's screens as each day begins.
func (l *Lobby) awaitMidnight() {
	year, month, day := time.Now().Date()
	// Where summer time skips midnight, Date may answer with the hour before.
	wait := max(time.Minute, time.Until(time.Date(year, month, day+1, 0, 0, 0, 0, time.Local)))
	l.midnight = l.after(wait, func() {
		l.listing.notify()
		l.awaitMidnight()
	})
}

// DailyPage is all that can be looked up about the daily deal. It has no cards.
type DailyPage struct {
	Board DailyBoard // today's
	Month DailyMonth
	Own   *DailyResult // the reader's latest, of today or yesterday
}

// Daily is the boards.
func (r Reader) Daily() (page DailyPage) {
	l, date := r.lobby, today()
	l.locked(func() {
		page.Board, page.Month = l.calendar.Board(date, l.boardName), l.calendar.Month(date, l.boardName)
		if me := r.who(); me != nil {
			if a := l.calendar.Latest(date, dailyOwner(me)); a != nil {
				page.Own = new(resultOf(a))
			}
		}
	})
	return page
}

// Compare sets each round of the reader's latest finished daily deal against the play of
// someone else who finished it, or with no name against the expert's.
func (r Reader) Compare(name string) (rounds []Comparison, err error) {
	l := r.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	me := r.who()
	if me == nil {
		return nil, errDailyUnfinished
	}
	own := l.calendar.Latest(today(), dailyOwner(me))
	switch {
	case own == nil || len(own.Plays) == 0:
		return nil, errDailyUnfinished
	case name == "":
		return own.Compare(me.Name, nil, ""), nil
	}
	friend, err := l.accounts.Find(name)
	if err != nil {
		return nil, err
	}
	other := l.calendar.Find(own.Date, daily.Owner{Player: friend.TableID()})
	if !other.Finished() || len(other.Plays) == 0 {
		return nil, message.New("refusal.daily-not-theirs").Text("name", friend.Name)
	}
	return own.Compare(me.Name, other, friend.Name), nil
}

func (l *Lobby) eraseDailies(a *accounts.Account, gone accounts.Erased) {
	owners := []daily.Owner{{Player: a.TableID()}}
	for _, c := range gone.Credentials {
		owners = append(owners, daily.Owner{Guest: string(c)})
	}
	l.calendar.Erase(owners)
	l.leaders = leaders{}
}
