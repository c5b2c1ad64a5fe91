package lobby

import (
	"time"

	"president/engine"
	"president/engine/bot/course"
	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/daily"
	"president/table"
)

var errDailyInUse = message.New("refusal.daily-in-use")

// DailyRound is where a player is in a daily deal.
type DailyRound struct {
	Date          daily.Date
	Round, Rounds int
	Places        DailyPlaces // 0 for a round that is not over
}

// DailyResult is a player's finished daily deal. It is also the event that follows their last round.
type DailyResult struct {
	Date        daily.Date
	Places, Par DailyPlaces
	Streak      int
}

// TableEvent makes it a [table.Event].
func (DailyResult) TableEvent() {}

func resultOf(a *daily.Attempt) DailyResult { return DailyResult{a.Date, a.Places, a.Par(), a.Streak} }

func today() daily.Date { return daily.DateOf(time.Now()) }

func dailyOwner(a *accounts.Account) daily.Owner {
	if a.Guest && len(a.Credentials) > 0 {
		return daily.Owner{Guest: string(a.Credentials[0])}
	}
	return daily.Owner{Player: a.TableID()}
}

// Daily starts the player's daily deal, or takes it up where they left it. Someone who has
// finished is sent their [DailyResult]. The day's first player waits for its cards to be made.
func (s *Session) Daily() error {
	date := today()
	if err := s.lobby.makeDay(date); err != nil {
		return err
	}
	return s.withPlayer(func(l *Lobby, p *player) error {
		a := l.calendar.Current(date, dailyOwner(p.Account))
		switch {
		case a.Finished():
			p.session.post(resultOf(a))
			return nil
		case p.checkFree() != nil:
			return p.checkFree()
		case p.room != nil && p.room.purpose == (dailyPlay{attempt: a}):
			p.refresh()
			return nil
		case a == nil:
			if err := l.checkRoomForTable(); err != nil {
				return err
			}
			a = l.calendar.Begin(date, dailyOwner(p.Account))
		}
		return l.openDaily(p, a)
	})
}

// makeDay makes a date's cards off the lock, unless they have been made.
func (l *Lobby) makeDay(date daily.Date) error {
	l.makingDay.Lock()
	defer l.makingDay.Unlock()
	var seed *[32]byte
	l.locked(func() {
		if !l.calendar.Has(date) {
			seed = new(l.calendar.Seed(date, l.seeds.secret))
		}
	})
	if seed == nil {
		return nil
	}
	rounds, err := course.Make(l.running, l.config.Rules, *seed)
	if err != nil {
		l.log.Error("cannot make the daily deal", "date", date, "error", err)
		return message.New("refusal.no-daily")
	}
	l.locked(func() { l.calendar.Add(date, rounds) })
	return nil
}

func (l *Lobby) openDaily(p *player, a *daily.Attempt) error {
	why := dailyPlay{attempt: a}
	for _, r := range l.rooms {
		if r.purpose == why { // two guests can share a name and an address
			return errDailyInUse
		}
	}
	contest := table.Practice{Title: message.New("daily.title"), Bots: course.Opponents, Contest: true}
	for round := range course.Rounds {
		contest.Exercises = append(contest.Exercises, a.Exercise(round, p.Name))
	}
	l.leaveAll(p, table.Chose)
	l.calendar.SetLeft(a, false)
	return l.openPractice(p, contest, why)
}

// resumeDaily takes someone who connects back to a daily deal that they did not choose to leave.
func (l *Lobby) resumeDaily(p *player) {
	if a := l.calendar.Current(today(), dailyOwner(p.Account)); p.room == nil && p.event == nil && a != nil && !a.Finished() && !a.Left {
		_ = l.openDaily(p, a) // if there is no table for it, they start in the lobby
	}
}

// dailyPlay is one player's go at a daily deal. The attempt is what is saved, so the room
// lasts only while they are at it.
type dailyPlay struct {
	ordinary
	attempt *daily.Attempt
}

func (dailyPlay) terms() terms { return terms{coached: true, fleeting: true} }

// follow saves each move before it is seen, so that a crash takes none back.
func (d dailyPlay) follow(l *Lobby, r *room, effects table.Effects) {
	if !effects.Moved || d.attempt.Finished() {
		return
	}
	round, rec := r.table.SoFar()
	l.calendar.Note(d.attempt, round-1, rec)
	r.onDisk = l.journal.SaveNow()
	if !d.attempt.Finished() {
		return
	}
	l.remember(r, table.Result{Round: round, Record: rec})
	l.leaders = leaders{}
	l.listing.notify()
	for _, p := range r.members {
		l.later(func() { p.post(resultOf(d.attempt)) }) // after the round's result
	}
}

func (d dailyPlay) answer(view engine.View) (cards, with engine.Cards, own bool) {
	cards, with = d.attempt.Answer(view)
	return cards, with, true
}

func (d dailyPlay) left(l *Lobby, _ *player, how table.Departure) {
	l.calendar.SetLeft(d.attempt, how == table.Chose)
}

func (d dailyPlay) show(v *View) {
	v.Daily = &DailyRound{d.attempt.Date, v.Table.Rounds, course.Rounds, d.attempt.Places}
}
