package screen

import (
	"time"

	"president/table"
)

// A toggle is a state of the table that one key switches both ways.
type toggle uint8

const (
	noToggle toggle = iota
	pauseToggle
	seatToggle
	trickToggle
	finishToggle
	toggleCount
)

func togglesOf(t *table.View) [toggleCount]bool {
	return [...]bool{
		pauseToggle:  t.PausedBy != "",
		seatToggle:   t.Where == table.SittingOut || t.Where == table.Watching || seated(t) && t.Seats[t.You].Plan != table.PlaysOn,
		trickToggle:  t.PassesTrick,
		finishToggle: t.Finishing,
	}
}

// toggleGuard keeps a key that was meant to switch something on from switching it off
// again, when somebody else got there first.
type toggleGuard [toggleCount]struct {
	sight
	pressed time.Time
	own     bool // the player's key made the last change, so it is no surprise
}

func (g *toggleGuard) update(before, after *table.View, now time.Time) {
	if before == nil || after == nil || before.Code != after.Code {
		*g = toggleGuard{}
		return
	}
	was := togglesOf(before)
	for i, is := range togglesOf(after) {
		if s := &g[i]; is != was[i] {
			s.unpainted, s.own, s.pressed = true, now.Sub(s.pressed) < strayTime, time.Time{}
		}
	}
}

func (g *toggleGuard) paint(now time.Time) {
	for i := range g {
		g[i].paint(now)
	}
}

// admits reports whether the player has had time to see the state that they switch.
func (g *toggleGuard) admits(t toggle, now time.Time) bool {
	s := &g[t]
	if s.tooNew(now) || !s.own && now.Sub(s.at) < strayTime {
		return false
	}
	s.pressed = now
	return true
}

// flip sends an action that switches a toggle.
func (e *env) flip(t toggle, action table.Action) {
	if e.table().state.toggles.admits(t, e.now()) {
		e.send(action)
	} else {
		e.refuse(say("keyrefusal.just-changed"))
	}
}

func switchPause(e *env) {
	e.flip(pauseToggle, either[table.Action](e.view.Table.PausedBy == "", table.Pause{}, table.Unpause{}))
}

func switchSeat(e *env) {
	e.flip(seatToggle, either[table.Action](togglesOf(e.view.Table)[seatToggle], table.Resume{}, table.SitOut{}))
}

func switchFinish(e *env) { e.flip(finishToggle, table.Finish{Undo: e.view.Table.Finishing}) }
