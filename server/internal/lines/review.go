package lines

import (
	"cmp"
	"errors"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table/narrate"
	"president/table/narrate/english"
)

var errNoRound = errors.New("you have no finished round to review yet")

// review has the expert judge the listener's last round, which takes seconds.
func (n *narrator) review(g *game, _ protocol.Command) error {
	if g.pending != nil {
		return errors.New("the expert is still looking")
	}
	last, err := n.lastRound(g)
	if err != nil {
		return err
	}
	round, err := last.Record.Replay(len(last.Record.Moves))
	if err != nil {
		return err
	}
	steps := round.View(engine.NoSeat).Steps
	n.say("The expert is looking at round %d. You can go on meanwhile.", last.Round)
	g.player.Pacer.Charge(frontend.HeavyCost) // here, as the pacer is this goroutine's alone
	session := g.player.Session
	g.pending = inBackground(func() func() {
		var marks []lobby.Verdict
		err := session.ReviewSeat(g.ctx, last.Record, last.Seat, func(v lobby.Verdict) {
			if v.Mistake && !v.Gift {
				marks = append(marks, v)
			}
		})
		if err != nil {
			return func() { g.refuse(err) }
		}
		return func() { n.tellMarks(last, steps, marks) }
	})
	return nil
}

// lastRound looks in the history, unless a round has ended on this connection.
func (n *narrator) lastRound(g *game) (lobby.PastRound, error) {
	if n.last != nil {
		return *n.last, nil
	}
	if g.view.Guest {
		return lobby.PastRound{}, errNoRound
	}
	rounds, err := g.player.Reader().History(g.ctx, "", 0, 1)
	if err != nil || len(rounds) == 0 {
		return lobby.PastRound{}, cmp.Or(err, errNoRound)
	}
	return rounds[0], nil
}

// tellMarks speaks of the seat, as a record does not say which moves were a bot's or the clock's.
func (n *narrator) tellMarks(round lobby.PastRound, steps []engine.Step, marks []lobby.Verdict) {
	if len(marks) == 0 {
		n.say("Review of round %d: no move from your seat is marked.", round.Round)
		return
	}
	n.say("Review of round %d: %s from your seat.", round.Round, english.Plural(len(marks), "marked move"))
	for _, mark := range marks {
		n.say("Move %d, %s", mark.Move+1, narrate.Better(round.Record.Rules, steps[mark.Move], mark.Better).Spoken)
	}
}
