package screen

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// Each of the coach's lines stays up for tipTime, or less when the next would go stale behind it.
const tipTime, hurriedTipTime = 6 * time.Second, 4 * time.Second

// staleTipTime is how long a line may wait once play has moved on. It is then dropped,
// and comes again when its rule next acts.
const staleTipTime = 2 * time.Second

var coachNames = [...]message.Key{lobby.AutoCoach: "settings.auto", lobby.CoachOn: "form.on", lobby.CoachOff: "form.off"}

func coachOption(e *env) option {
	row := e.option("settings.coach", coachNames[e.view.Choices.Coach], say("settings.coach-about"), func(by int) {
		e.changeChoices(func(c *lobby.Choices) {
			c.Coach = cycle([]lobby.Coach{lobby.AutoCoach, lobby.CoachOff, lobby.CoachOn}, c.Coach, by)
		})
	})
	row.off = e.view.Choices.Coach == lobby.CoachOff
	return row
}

// coach shows tips one at a time.
type coach struct {
	tips  []dueTip  // the first is on show, or next to be
	since time.Time // zero while none is on show
}

// dueTip is a tip, with when and where its rule last acted.
type dueTip struct {
	narrate.Tip
	at       time.Time
	position table.Position
}

// until is when the tip on show goes, or zero.
func (c *coach) until() time.Time {
	switch {
	case c.since.IsZero():
		return time.Time{}
	case len(c.tips) > 1:
		return c.since.Add(hurriedTipTime)
	}
	return c.since.Add(tipTime)
}

// follow lines up a tip for each rule that has acted between two views.
func (c *coach) follow(words *phrase.Printer, before, now *table.View, untold engine.Tips, at time.Time) {
	if now == nil || untold == 0 || now.You != engine.NoSeat && now.Seats[now.You].Away {
		*c = coach{}
		return
	}
	steps := now.Round.Steps
	switch {
	case before == nil || before.Code != now.Code:
		*c, steps = coach{}, nil
	case before.Rounds != now.Rounds || before.Phase != now.Phase: // their moment has passed
		*c = coach{}
	}
	if before != nil && before.Rounds == now.Rounds {
		steps = steps[min(len(before.Round.Steps), len(steps)):]
	}
	if now.Phase == table.Between {
		return
	}
	for _, step := range steps {
		c.add(words.CoachMove(now.Rules, step, untold), at, now.Position)
	}
	c.add(words.CoachPosition(now.Round, untold), at, now.Position)
}

func (c *coach) add(tips []narrate.Tip, at time.Time, position table.Position) {
	for _, tip := range tips {
		due := dueTip{tip, at, position}
		switch i := slices.IndexFunc(c.tips, func(t dueTip) bool { return t.Rule == tip.Rule }); {
		case i < 0:
			c.tips = append(c.tips, due)
		case i > 0 || c.since.IsZero():
			c.tips[i] = due
		}
	}
}

// dropStale spares the tip on show.
func (c *coach) dropStale(now time.Time, position table.Position) {
	shown := 1
	if c.since.IsZero() {
		shown = 0
	}
	c.tips = append(c.tips[:shown], slices.DeleteFunc(c.tips[shown:], func(t dueTip) bool {
		return t.position != position && now.Sub(t.at) > staleTipTime
	})...)
}

// turnTips gives each tip its whole time in view, and only then counts it as told.
func (m *model) turnTips() {
	c := &m.atTable.coach
	if len(c.tips) == 0 {
		return
	}
	c.dropStale(m.now(), m.view.Table.Position)
	if !c.since.IsZero() && !m.now().Before(c.until()) {
		_ = m.session.Do(lobby.Coached{Told: c.tips[0].Rule})
		c.tips, c.since = c.tips[1:], time.Time{}
	}
	switch {
	case len(c.tips) == 0 || m.tableCovered() || !m.fits():
		c.since = time.Time{}
	case c.since.IsZero():
		c.since = m.now()
	}
}

// drawTip takes the rule under the header.
func (m *model) drawTip(f *frame) {
	if c := &m.atTable.coach; !c.since.IsZero() && f.rule.H > 0 {
		tip := m.words.Fit(f.rule.W, c.tips[0].Words)
		f.Fill(f.rule.Middle(tip.Width()+2, 1), canvas.Plain, " ")
		f.Centre(f.rule, tip)
	}
}

// inFoot is the tip on show, in a window that has no rule for it.
func (c *coach) inFoot(f *frame) narrate.Words {
	if c.since.IsZero() || f.rule.H > 0 {
		return narrate.Words{}
	}
	return c.tips[0].Words
}
