package screen

import (
	"errors"
	"slices"

	"president/engine"
	"president/lobby"
	"president/server/internal/screen/review"
	"president/table"
)

// tryAgain leaves the review for a practice table, at the position on show.
// Someone who is playing with other people is offered it for after their round.
func tryAgain(e *env, reel *review.Reel) {
	from := reel.Retry()
	if err := e.session.TryAgain(from); !errors.Is(err, lobby.ErrNeeded) {
		e.try(err)
		return
	}
	e.confirm(confirmation{
		question: "Sit out to try it?",
		detail:   "Others are here. You finish any round, give up your seat and keep your points. Then the try starts.",
		yes:      "sit out", no: "stay in",
	}, func() error {
		err := e.session.SitOut()
		if err == nil {
			e.nextTry = &from
			e.backToBottom()
		}
		return err
	})
}

// startNextTry starts the try that the player has sat out for, or drops it if they play on.
func (e *env) startNextTry() {
	t, from := e.view.Table, e.nextTry
	if from == nil || t != nil && seated(t) && t.Seats[t.You].Plan == table.SitsOutNext {
		return
	}
	if e.nextTry = nil; t != nil && t.Where == table.SittingOut {
		e.try(e.session.TryAgain(*from))
	}
}

func tryHint(e *env, reel *review.Reel) hint {
	from := reel.Retry()
	if name := from.Record.Players[from.Seat]; name != e.view.Name {
		return hint{"t", "try as " + name, false}
	}
	return hint{"t", "try again", false}
}

// pressInTry handles the keys that differ at the table of a try, and reports whether k is one.
func (p *tablePage) pressInTry(e *env, k key) bool {
	t := e.view.Table
	from, over := t.Retry(), t.Phase == table.Between
	switch {
	case from == nil:
		return false
	case over && k == "t":
		e.try(e.session.TryAgain(*from))
	case over && (k == "r" || k == "enter"):
		e.try(p.backToReview(e, *from))
	case over && (k == "esc" || k == "l"):
		e.try(e.session.EndTry())
	case k == "r":
		e.confirm(confirmation{question: "Back to the review?", detail: "This ends your try.", yes: "review", no: "play on"},
			func() error { return p.backToReview(e, *from) })
	default:
		return false
	}
	return true
}

func (p *tablePage) backToReview(e *env, from table.Retry) error {
	if err := e.session.EndTry(); err != nil {
		return err
	}
	p.state.readNews()
	e.reviewRound(from.Record, from.Titles, engine.Seat(slices.Index(from.Record.Players, e.view.Name)))
	return nil
}

func hintsAfterTry() []hint {
	return []hint{{"t", "try again", false}, {"enter", "review", false}, {"esc", "leave", false}}
}
