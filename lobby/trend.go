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

// trendRest is how many times as long as it has judged for a trend the lobby then rests,
// so that trends take a tenth of one core at most.
const trendRest = 9

// mostWaiting is how many players can wait for their trends. Any more are left
// until their next round or review.
const mostWaiting = 4096

// trends judges keyed players' recent rounds for their accuracy, whether or not they
// review them. Players take turns, a round each. What is still to do follows from the
// history, so the queue need not outlast a restart.
type trends struct {
	lobby   *Lobby
	waiting []store.PlayerID
	working bool
}

// update has a player's trend brought up to date, after those who wait already.
func (t *trends) update(a *accounts.Account) {
	if !t.lobby.config.Trends || a.Guest || len(t.waiting) >= mostWaiting || slices.Contains(t.waiting, a.ID) {
		return
	}
	t.waiting = append(t.waiting, a.ID)
	if !t.working {
		t.working = true
		t.lobby.workers.Go(t.work)
	}
}

// updateNext is update for one whose round has been reviewed, which leaves nothing to judge.
func (t *trends) updateNext(a *accounts.Account) {
	t.update(a)
	if i := slices.Index(t.waiting, a.ID); i > 0 {
		t.waiting = slices.Insert(slices.Delete(t.waiting, i, i+1), 0, a.ID)
	}
}

// passOverAbsent keeps a round out of the trend of those who were mostly away. The
// history says who was only if the round is rated.
func (t *trends) passOverAbsent(round store.RoundID, placings []table.Placing) {
	for _, placing := range placings {
		if a := t.lobby.accounts.Keyed(placing.Lineup[placing.Seat].Player); a != nil && placing.Absent {
			t.lobby.accounts.AddAccuracy(a, accounts.RoundAccuracy{Round: round})
		}
	}
}

func (t *trends) work() {
	for {
		var next store.PlayerID
		t.lobby.locked(func() {
			if t.working = len(t.waiting) > 0; t.working {
				next, t.waiting = t.waiting[0], t.waiting[1:]
			}
		})
		if next == 0 {
			return
		}
		if err := t.addRound(next); err != nil && t.lobby.running.Err() == nil {
			t.lobby.log.Error("a round cannot be judged for its accuracy", "player", next) // the error can name cards
		}
	}
}

// addRound judges the newest round that a player's trend lacks, and queues them for the next.
func (t *trends) addRound(id store.PlayerID) error {
	l := t.lobby
	defer func() {
		if cause := recover(); cause != nil {
			l.log.Error("a review panicked", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	round, found, err := t.lacking(id)
	if !found {
		return err
	}
	tally, err := t.judge(round.Record, round.Present[0].Seat)
	if err != nil {
		return err
	}
	t.withAccount(id, func(a *accounts.Account) {
		l.accounts.AddAccuracy(a, accounts.RoundAccuracy{Round: round.ID, Choices: tally.Choices, Percent: tally.Accuracy()})
		t.update(a)
	})
	return nil
}

// withAccount calls f under the lock, unless the player has been erased.
func (t *trends) withAccount(id store.PlayerID, f func(*accounts.Account)) {
	t.lobby.locked(func() {
		if a := t.lobby.accounts.Keyed(id.TableID()); a != nil {
			f(a)
		}
	})
}

// lacking passes over the rounds that a bot or the clock played for the player.
func (t *trends) lacking(id store.PlayerID) (round store.Round, found bool, err error) {
	l := t.lobby
	var trend accounts.Trend
	t.withAccount(id, func(a *accounts.Account) { trend = a.Accuracy })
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
func (t *trends) judge(rec engine.Record, seat engine.Seat) (tally review.Tally, err error) {
	decisions, err := review.Decisions(rec)
	if err != nil {
		return tally, err
	}
	ctx, pool := t.lobby.running, t.lobby.pool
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
		tally.Add(opinion.Loss, rec.Rules.Seats)
		select {
		case <-time.After(trendRest * time.Since(began)):
		case <-ctx.Done():
		}
	}
	return tally, nil
}
