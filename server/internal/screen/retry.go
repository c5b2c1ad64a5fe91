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
	if err := e.session.Do(lobby.TryAgain{From: from}); !errors.Is(err, lobby.ErrNeeded) {
		e.try(err)
		return
	}
	e.confirm(confirmation{
		question: say("dialog.try"),
		detail:   say("dialog.try-about"),
		yes:      "keys.sit-out", no: "keys.stay-in",
	}, func() error {
		err := e.session.Act(table.SitOut{})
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
		e.try(e.session.Do(lobby.TryAgain{From: *from}))
	}
}

// keysAfterTry go ahead of a table's own, on the results of a try.
func keysAfterTry() []binding {
	return []binding{
		{key: "enter", offer: named, label: say("keys.try").In("you"), do: func(e *env) { e.try(e.session.Do(lobby.TryAgain{From: *e.view.Table.Retry()})) }},
		{key: "r", offer: named, label: say("keys.review"), do: func(e *env) { e.try(backToReview(e, *e.view.Table.Retry())) }},
		{key: "esc", offer: named, label: say("keys.leave"), do: command(lobby.EndTry{})},
	}
}

// reviewFromTable opens the last round or, from a try, the one that is being tried.
func reviewFromTable(e *env) {
	from := e.view.Table.Retry()
	if from == nil {
		e.table().state.last.review(e)
		return
	}
	e.confirm(confirmation{say("dialog.end-try-for-review"), say("dialog.end-try-about"), "keys.review", "keys.play-on"},
		func() error { return backToReview(e, *from) })
}

func backToReview(e *env, from table.Retry) error {
	if err := e.session.Do(lobby.EndTry{}); err != nil {
		return err
	}
	e.table().state.readNews()
	e.reviewRound(from.Record, from.Titles, engine.Seat(slices.Index(from.Record.Players, e.view.Name)))
	return nil
}
