package screen

import (
	"context"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/review"
	"president/table"
)

// lastRound is the round that ended last at the player's table.
type lastRound struct{ table.Result }

// review falls back on the player's own last round, if they have seen none end here.
func (l *lastRound) review(e *env) {
	if l == nil {
		reviewLastRound(e)
		return
	}
	e.reviewRound(l.Record, l.Titles, engine.Seat(slices.Index(l.Record.Players, e.view.Name)))
}

// reviewPage steps through a finished round while the expert judges it.
type reviewPage struct {
	reel    *review.Reel
	failure error // why the expert gave up
}

func (*reviewPage) hidesTable() {}

func openReview(e *env, reel *review.Reel) {
	e.reviews.Resume(reel)
	p := &reviewPage{reel: reel}
	e.open(p)
	if !reel.Judged() {
		p.judge(e)
	}
}

// judge has the expert judge the round in the background, the subject first.
func (p *reviewPage) judge(e *env) {
	expert, record, seat := e.expert, p.reel.Record(), p.reel.Seat()
	verdicts := make(chan lobby.Verdict, len(record.Swaps)+len(record.Moves)) // so the expert never waits for the screen
	startTask(e, p, func(ctx context.Context) (struct{}, error) {
		defer close(verdicts)
		return struct{}{}, expert.Review(ctx, record, seat, true, func(v lobby.Verdict) { verdicts <- v })
	}, func(_ struct{}, err error) { p.failure = err })
	p.await(e, verdicts)
}

// await takes the verdicts that have come, and then waits for more.
func (p *reviewPage) await(e *env, verdicts <-chan lobby.Verdict) {
	startTask(e, p, func(context.Context) ([]lobby.Verdict, error) {
		var batch []lobby.Verdict
		for v := range verdicts {
			if batch = append(batch, v); len(verdicts) == 0 {
				break
			}
		}
		return batch, nil
	}, func(batch []lobby.Verdict, _ error) {
		for _, v := range batch {
			p.reel.Note(v)
		}
		if len(batch) > 0 {
			p.await(e, verdicts)
		}
	})
}

func (p *reviewPage) bindings(e *env) []binding {
	reel := p.reel
	way := func(e *env) review.Direction {
		return either(slices.Contains([]key{"left", "up", "pgup", "home"}, e.pressed), review.Back, review.Forward)
	}
	mark := func(e *env) { p.refuseUnless(e, reel.Mark(way(e)), say("keyrefusal.no-mark")) }
	person := func(name string) message.Person { return message.Person{Name: name, You: name == e.view.Name} }
	from := reel.Retry()
	return []binding{
		{key: "right", also: []key{"left"}, offer: named, label: say("keys.step"), do: func(e *env) { reel.Step(way(e)) }},
		{key: "down", also: []key{"up"}, do: mark, offer: named, label: say("keys.next-mark")},
		{key: "enter", offer: foremost, label: say("keys.try").Who(person(from.Record.Players[from.Seat])), do: func(e *env) { tryAgain(e, reel) }},
		{key: narrate.OwnMarkKey, offer: spare.when(reel.Subject() != ""), label: say("keys.own-mark").Who(person(reel.Subject())), do: func(e *env) {
			p.refuseUnless(e, reel.OwnMark(), say("keyrefusal.no-own-mark").Text("name", reel.Subject()))
		}},
		{key: narrate.ScoresKey, offer: spare, label: say("keys.accuracy"), do: func(*env) { reel.ToggleScores() }},
		{key: "pgdown", also: []key{"pgup"}, do: func(e *env) { reel.Trick(way(e)) }},
		{key: "home", also: []key{"end"}, do: func(e *env) { reel.Wind(way(e)) }},
		{key: "esc", do: (*env).back, offer: named, label: say(either[message.Key](e.view.Table != nil, "keys.table", "keys.back"))},
	}
}

func (p *reviewPage) refuseUnless(e *env, found bool, none message.Message) {
	if !found {
		e.refuse(none.If(!p.reel.Judged(), "yet"))
	}
}

func (p *reviewPage) draw(e *env, f *frame) {
	p.reel.Words = e.words
	f.title(say("reel.title"), e.words.Text(p.reel.Where()))
	status := p.reel.Status(f.header.W / 2)
	if p.failure != nil {
		status = e.words.Word(canvas.Bad, "reel.stopped")
	}
	f.Right(f.header, status)
	p.reel.Draw(&f.Canvas, f.body, e.view.Name, e.problem)
}
