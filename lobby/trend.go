package lobby

import (
	"runtime/debug"
	"slices"
	"time"

	"president/engine"
	"president/engine/bot/review"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

// trendRest is how long the lobby rests after it has worked on a trend. Trends take a tenth
// of one core at most, and less in a crowd, whose rounds can wait for a quieter hour.
func (l *Lobby) trendRest(worked time.Duration) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return worked * time.Duration(max(9, len(l.rooms)/5))
}

// mostWaiting is how many players can wait for their trends. Any more are left
// until their next round or review.
const mostWaiting = 4096

// trends judges keyed players' recent rounds for their accuracy, whether or not they
// review them. Players take turns, a round each. What is still to do follows from the
// history, so the queue need not outlast a restart.
type trends struct {
	waiting []store.PlayerID
	working bool
}

// updateTrend has a player's trend brought up to date, after those who wait already.
func (l *Lobby) updateTrend(a *accounts.Account) {
	if !l.config.Trends || a.Guest || len(l.trends.waiting) >= mostWaiting || slices.Contains(l.trends.waiting, a.ID) {
		return
	}
	l.trends.waiting = append(l.trends.waiting, a.ID)
	if !l.trends.working {
		l.trends.working = true
		l.workers.Go(l.workOnTrends)
	}
}

// updateTrendNext is updateTrend for one whose round has been reviewed, which leaves nothing to judge.
func (l *Lobby) updateTrendNext(a *accounts.Account) {
	l.updateTrend(a)
	if i := slices.Index(l.trends.waiting, a.ID); i > 0 {
		l.trends.waiting = slices.Insert(slices.Delete(l.trends.waiting, i, i+1), 0, a.ID)
	}
}

// passOverAbsent keeps a round out of the trend of those who were mostly away. The
// history says who was only if the round is rated.
func (l *Lobby) passOverAbsent(round store.RoundID, placings []table.Placing) {
	for _, placing := range placings {
		if a := l.accounts.Keyed(placing.Lineup[placing.Seat].Player); a != nil && placing.Absent {
			l.accounts.AddAccuracy(a, accounts.RoundAccuracy{Round: round})
		}
	}
}

func (l *Lobby) workOnTrends() {
	for {
		var next store.PlayerID
		l.locked(func() {
			if l.trends.working = len(l.trends.waiting) > 0; l.trends.working {
				next, l.trends.waiting = l.trends.waiting[0], l.trends.waiting[1:]
			}
		})
		if next == 0 {
			return
		}
		if err := l.addToTrend(next); err != nil && l.running.Err() == nil {
			l.log.Error("a round cannot be judged for its accuracy", "player", next) // the error can name cards
		}
	}
}

// addToTrend judges the newest round that a player's trend lacks, and queues them for the next.
func (l *Lobby) addToTrend(id store.PlayerID) error {
	defer func() {
		if cause := recover(); cause != nil {
			l.log.Error("a review panicked", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	round, found, err := l.lackingFromTrend(id)
	if !found {
		return err
	}
	tally, err := l.judge(round.Record, round.Present[0].Seat)
	if err != nil {
		return err
	}
	judged := accounts.RoundAccuracy{Round: round.ID}
	if percent, ok := tally.Accuracy(); ok {
		judged.Choices, judged.Percent = tally.Choices, percent
	}
	l.withAccount(id, func(a *accounts.Account) {
		l.accounts.AddAccuracy(a, judged)
		l.updateTrend(a)
	})
	return nil
}

// withAccount calls f under the lock, unless the player has been erased.
func (l *Lobby) withAccount(id store.PlayerID, f func(*accounts.Account)) {
	l.locked(func() {
		if a := l.accounts.Keyed(id.TableID()); a != nil {
			f(a)
		}
	})
}

// lackingFromTrend passes over the rounds that a bot or the clock played for the player.
func (l *Lobby) lackingFromTrend(id store.PlayerID) (round store.Round, found bool, err error) {
	var trend accounts.Trend
	l.withAccount(id, func(a *accounts.Account) { trend = a.Accuracy })
	l.mu.Lock()
	archive := l.journal.Archive()
	l.mu.Unlock()

	rounds, err := archive.History(l.running, store.Query{Player: id, Reader: id, Most: accounts.TrendRounds})
	for _, round := range rounds {
		if trend.Lacks(round.ID) && round.Present[0].Cause.PlaceStands() {
			return round, err == nil, err
		}
	}
	return store.Round{}, false, err
}

// judge rests after each of a seat's choices. What it finds is there for a review too.
func (l *Lobby) judge(rec engine.Record, seat engine.Seat) (tally review.Tally, err error) {
	decisions, err := review.Decisions(rec)
	if err != nil {
		return tally, err
	}
	ctx, pool := l.running, l.pool
	opinions := pool.OpinionsOn(rec)
	for _, d := range decisions {
		if d.Seat != seat || !d.Choice {
			continue
		}
		began := time.Now()
		opinion, err := pool.Opinion(ctx, opinions, d)
		if err != nil {
			return tally, err
		}
		tally.Add(opinion.Loss, opinion.Stake)
		select {
		case <-time.After(l.trendRest(time.Since(began))):
		case <-ctx.Done():
		}
	}
	return tally, nil
}
