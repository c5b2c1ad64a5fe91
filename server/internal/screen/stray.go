package screen

import (
	"time"

	"president/engine/message"
	"president/server/internal/keyboard"
	"president/server/internal/narrate"
	"president/table"
)

// strayTime is how long after a surprise a key is taken to be meant for what was there
// before: results that come or go, a turn that runs out, a recall to the table.
const strayTime = time.Second

// strayGuard keeps a key that was pressed for one position from acting on another.
type strayGuard struct {
	turn, flight sight
	trick        sight
	until        time.Time // the end of a surprise
	surprise     message.Key
	hurried      bool // it came as the clock ran down, when any key may be a late one
}

// sight is when something was first painted.
type sight struct {
	unpainted bool
	at        time.Time
}

func (s *sight) paint(now time.Time) {
	if s.unpainted {
		*s = sight{at: now}
	}
}

func (s sight) tooNew(now time.Time) bool { return now.Sub(s.at) < keyboard.ReactionTime }

func (g *strayGuard) update(before, after *table.View, now time.Time) {
	switch {
	case before == nil || after == nil:
		*g = strayGuard{}
	case (before.Phase == table.Between) != (after.Phase == table.Between):
		g.until, g.surprise, g.hurried = now.Add(strayTime), "keyrefusal.new-round", false
	case mustAct(before) && !sameChoice(before, after) && !before.Deadline.IsZero() && !now.Before(before.Deadline):
		g.startle("keyrefusal.timed-out", now)
	}
	g.turn.unpainted = g.turn.unpainted || turnHasCome(before, after)
	g.flight.unpainted = g.flight.unpainted || flightHasCome(before, after)
	g.trick.unpainted = g.trick.unpainted || trickHasBegun(before, after)
}

func (g *strayGuard) startle(surprise message.Key, now time.Time) {
	g.until, g.surprise, g.hurried = now.Add(strayTime), surprise, true
}

// paint notes a frame. A turn behind another page is new when that page closes, so
// that a second enter for the page makes no move.
func (g *strayGuard) paint(tableOnTop bool, now time.Time) {
	if !tableOnTop {
		g.turn.unpainted, g.trick.unpainted = true, true
		return
	}
	g.turn.paint(now)
	g.flight.paint(now)
	g.trick.paint(now)
}

// catches reports whether a key would act on what the player cannot have seen, and says
// so. Keys that only raise cards are never held up, and one that comes in answer to a
// new round shows that the player has seen it.
func (g *strayGuard) catches(e *env, k key) bool {
	t, now := e.view.Table, e.now()
	again := func(why message.Key) { e.refuse(say(why).Text("key", string(k))) }
	switch moves := k == "enter" || k == "space" || k == "s"; {
	case k == narrate.FlyKey && canFly(t) && g.flight.tooNew(now):
		again("keyrefusal.new-pile")
	case k == "s" && len(t.Round.Hand) > 0 && t.Round.Trick.Open() && !t.PassesTrick && g.trick.tooNew(now):
		again("keyrefusal.new-trick")
	case moves && mustAct(t) && now.Before(g.until):
		again(g.surprise)
	case moves && mustAct(t) && g.turn.tooNew(now):
		again("keyrefusal.new-turn")
	case k == "enter" && t.Phase == table.Between && now.Before(g.until):
	default:
		if !moves && !g.hurried && !g.turn.tooNew(now) {
			g.until = time.Time{}
		}
		return false
	}
	return true
}

// catchesTap reports whether a tap was aimed at a table that has changed under it.
func (g *strayGuard) catchesTap(t *table.View, now time.Time) bool {
	return t != nil && mustAct(t) && (g.turn.tooNew(now) || g.hurried && now.Before(g.until))
}
