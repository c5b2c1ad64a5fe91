package screen

import (
	"context"
	"slices"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

// startDaily plays the daily deal, or shows it to someone who has. The day's first
// player waits a moment for its cards.
func startDaily(e *env) {
	switch p, session := e.bottom().(*lobbyPage), e.session; {
	case e.view.Today.Result != nil:
		(&dailyPage{}).open(e)
	case !p.dealing:
		p.dealing = true
		startTask(e, p,
			func(context.Context) (struct{}, error) { return struct{}{}, session.Daily() },
			func(_ struct{}, err error) { p.dealing = false; e.try(err) })
	}
}

// dailyTag follows the daily deal's name in the lobby.
func dailyTag(e *env) canvas.Line {
	today, dot := e.view.Today, canvas.Muted.Text(" · ")
	switch {
	case today.Begun != nil:
		return dot.Join(e.words.Say(canvas.Info, roundOfDaily(today.Begun)))
	case today.Result != nil:
		return dot.Join(e.words.Say(canvas.Muted, say("day.tag-played").Count(today.Streak)))
	case today.Streak > 0:
		return dot.Join(e.words.Say(canvas.Info, say("day.tag-streak").Count(today.Streak)))
	}
	return nil
}

// aboutDaily is the lobby's note on the daily deal.
func aboutDaily(e *env) message.Message {
	v := e.view
	about := say("day.offer").If(v.Guest, "guest").If(e.venue.Solo, "solo")
	if v.Today.Begun != nil {
		about = say("day.begun")
	} else if r := v.Today.Result; r != nil {
		about = say("day.played").Int("total", r.Places.Total()).With("against", narrate.AgainstPar(r.Places, r.Par))
	}
	return message.Sentences(about, narrate.Leaders(v.Today.Leaders, v.Name))
}

func roundOfDaily(d *lobby.DailyRound) message.Message {
	return say("game-end.round-of").Int("round", d.Round).Count(d.Rounds)
}

// dailyOver reports whether the table on show is a daily deal whose last round has ended.
func (e *env) dailyOver() bool {
	return e.view.Daily != nil && !slices.Contains(e.view.Daily.Places[:], 0)
}

// noteDailyPage remembers the page that a try has been started from, to come back to.
func (e *env) noteDailyPage(now *table.View) {
	for _, l := range e.layers {
		if p, ok := l.page.(*dailyPage); ok && now.Retry() != nil {
			e.dailyDue = p
		}
	}
}

// openDailyIfDue waits until the player has left the last round's results, or their try.
func (e *env) openDailyIfDue() {
	if p := e.dailyDue; p != nil && e.view.Table == nil {
		e.dailyDue, e.talk.notice = nil, "" // the page says that it is over
		e.backToBottom()
		p.open(e)
	}
}
