package screen

import (
	"errors"

	"president/engine"
	"president/lobby"
	"president/server/internal/screen/review"
	"president/table"
)

// reviewLastRound looks the round up for no page in particular, as each move replaces the table's.
func reviewLastRound(e *env) {
	depth := len(e.layers)
	runTask(e.parent, e, e.archive().LastRound, func(last lobby.LastRound, err error) {
		switch {
		case len(e.layers) != depth: // the player has gone on to something else
		case errors.Is(err, lobby.ErrNoRound):
			e.refuse(say("keyrefusal.no-round"))
		case e.try(err):
			e.reviewRound(last.Record, last.Titles, last.Seat)
		}
	})
}

func (e *env) reviewRound(record engine.Record, titles table.Titles, subject engine.Seat) {
	if reel, err := review.New(e.words, record, titles, subject); e.try(err) {
		openReview(e, reel)
	}
}
