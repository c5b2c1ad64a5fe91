package screen

import (
	"context"
	"slices"

	"president/engine"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/review"
	"president/table"
)

// lastRound is the round that ended last at the player's table.
type lastRound struct{ table.Result }

// ratings is the changes to show with the results, if t is still at this round.
func (l *lastRound) ratings(t *table.View) []table.RatingChange {
	if l == nil || l.Round != t.Rounds {
		return nil
	}
	return l.Ratings
}

// review falls back on the player's own last round, if they have seen none end here.
func (l *lastRound) review(e *env) {
	if l == nil {
		reviewLastRound(e)
		return
	}
	e.reviewRound(l.Record, l.Titles, engine.Seat(slices.Index(l.Record.Players, e.view.Name)))
}

// reviewPage steps through a finished round while the expert judges it.
//
// It ignores enter and space: the table may take its place between two presses,
// and there they would make a move.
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
	session, record, seat := e.session, p.reel.Record(), p.reel.Seat()
	verdicts := make(chan lobby.Verdict, len(record.Swaps)+len(record.Moves)) // so the expert never waits for the screen
	startTask(e, p, func(ctx context.Context) (struct{}, error) {
		defer close(verdicts)
		return struct{}{}, session.ReviewFrom(ctx, record, seat, func(v lobby.Verdict) { verdicts <- v })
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

func (p *reviewPage) press(e *env, k key) {
	switch k {
	case "right":
		p.reel.Step(review.Forward)
	case "left":
		p.reel.Step(review.Back)
	case "down", "pgdown":
		p.reel.Trick(review.Forward)
	case "up", "pgup":
		p.reel.Trick(review.Back)
	case "home":
		p.reel.Wind(review.Back)
	case "end":
		p.reel.Wind(review.Forward)
	case "n":
		p.refuseUnless(e, p.reel.Mark(review.Forward), "No marked move")
	case "p":
		p.refuseUnless(e, p.reel.Mark(review.Back), "No marked move")
	case "m":
		p.refuseUnless(e, p.reel.OwnMark(), "No marked move by "+p.reel.Subject())
	case "a":
		p.reel.ToggleScores()
	case "t":
		tryAgain(e, p.reel)
	case "esc", "r":
		e.back()
	}
}

func (p *reviewPage) refuseUnless(e *env, found bool, none string) {
	switch {
	case found:
	case p.reel.Judged():
		e.refuse(none)
	default:
		e.refuse(none + " so far")
	}
}

func (p *reviewPage) draw(e *env, f *frame) {
	f.title("Review", p.reel.Where())
	status := p.reel.Status(f.header.W / 2)
	if p.failure != nil {
		status = canvas.Bad.Text("the expert stopped")
	}
	f.Right(f.header, status)
	p.reel.Draw(&f.Canvas, f.body, e.view.Name, e.problem)

	hints := []hint{{"right", "step", false}, {"n", "next mark", false}, tryHint(e, p.reel)}
	switch subject := p.reel.Subject(); subject {
	case "":
	case e.view.Name:
		hints = append(hints, hint{"m", "my next", true})
	default:
		hints = append(hints, hint{"m", subject + "'s next", true})
	}
	back := hint{"esc", "back", false}
	if e.view.Table != nil {
		back.label = "table"
	}
	f.hints(append(hints, hint{"a", "accuracy", true}, hint{"down", "trick", true}, hint{"p", "previous", true}, back)...)
}
