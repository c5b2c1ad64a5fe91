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
type lastRound struct {
	table.Result
	reel *review.Reel // kept, so that a review goes on from where a turn broke it off
}

// ratings is the changes to show with the results, if it is their time.
func (m *model) ratings() []table.RatingChange {
	if m.last == nil || m.last.Round != m.view.Table.Rounds {
		return nil
	}
	return m.last.Ratings
}

func (m *model) reviewLast() {
	if m.last == nil {
		m.problem = "No round to review yet"
		return
	}
	if m.last.reel == nil {
		record := m.last.Record
		reel, err := review.New(record, engine.Seat(slices.Index(record.Players, m.view.Name)))
		if !m.try(err) {
			return
		}
		m.last.reel = reel
	}
	m.openReview(m.last.reel)
}

// reviewPage steps through a finished round while the expert judges it.
//
// It leaves enter, space and the values alone: the table may take its place
// between two presses, and there they would make a move.
type reviewPage struct {
	*model
	lifetime
	reel    *review.Reel
	failure error // why the expert gave up
}

func (m *model) openReview(reel *review.Reel) {
	p := &reviewPage{model: m, lifetime: m.newLifetime(), reel: reel}
	m.open(p)
	if !reel.Judged() {
		p.judge()
	}
}

// judge sets the expert to work.
func (p *reviewPage) judge() {
	session, record := p.session, p.reel.Record()
	verdicts := make(chan lobby.Verdict, len(record.Moves)) // so the expert never waits for the screen
	fetch(p.model, p.lifetime, func(ctx context.Context) (struct{}, error) {
		defer close(verdicts)
		return struct{}{}, session.Review(ctx, record, func(v lobby.Verdict) { verdicts <- v })
	}, func(_ struct{}, err error) { p.failure = err })
	p.await(verdicts)
}

// await takes the verdicts that have come, and then waits for more.
func (p *reviewPage) await(verdicts <-chan lobby.Verdict) {
	fetch(p.model, p.lifetime, func(context.Context) ([]lobby.Verdict, error) {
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
			p.await(verdicts)
		}
	})
}

func (p *reviewPage) press(k key) {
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
		p.sought(p.reel.Mark(review.Forward), "No marked move")
	case "p":
		p.sought(p.reel.Mark(review.Back), "No marked move")
	case "m":
		p.sought(p.reel.OwnMark(), "No marked move by "+p.reel.Subject())
	case "esc", "r":
		p.back()
	}
}

func (p *reviewPage) sought(found bool, none string) {
	switch {
	case found:
	case p.reel.Judged():
		p.problem = none
	default:
		p.problem = none + " so far"
	}
}

func (p *reviewPage) draw(f *frame) {
	f.title("Review", p.reel.Where())
	status := p.reel.Status(f.header.W / 2)
	if p.failure != nil {
		status = canvas.Bad.Text("the expert stopped")
	}
	f.Right(f.header, status)
	p.reel.Draw(&f.Canvas, f.body, p.view.Name, p.problem)

	hints := []hint{{"right", "step", false}, {"down", "trick", true}, {"n", "next mark", false}}
	switch subject := p.reel.Subject(); subject {
	case "":
	case p.view.Name:
		hints = append(hints, hint{"m", "my next", true})
	default:
		hints = append(hints, hint{"m", subject + "'s next", true})
	}
	back := hint{"esc", "back", false}
	if p.view.Table != nil {
		back.label = "table"
	}
	f.hints(append(hints, hint{"p", "previous", true}, back)...)
}
