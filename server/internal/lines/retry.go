package lines

import (
	"strconv"
	"strings"
	"time"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/protocol"
	"president/table"
)

// again plays on from a position of the listener's last round. With no word it repeats a
// try, or else starts the round over.
func (g *game) again(c protocol.Command) error {
	if from := g.view.Table.Retry(); from != nil && c.Args == "" {
		return g.player.Do(lobby.TryAgain{From: *from})
	}
	if number, ok := strings.CutPrefix(strings.ToLower(c.Args), "round"); ok {
		return g.againDaily(strings.TrimSpace(number))
	}
	last, err := g.player.Reader().LastRound(g.ctx)
	if err != nil {
		return err
	}
	from := table.Retry{Record: last.Record, Titles: last.Titles, Seat: last.Seat}
	switch move, err := strconv.Atoi(c.Args); {
	case c.Args == "", strings.EqualFold(c.Args, "swap"):
	case err != nil:
		return frontend.UsageError{Why: message.New("input.again")}
	case move < 1 || move > len(last.Record.Moves):
		return message.New("input.no-move").Count(len(last.Record.Moves))
	default:
		from.Seat, from.Swaps, from.Moves = last.Record.Moves[move-1].Seat, len(last.Record.Swaps), move-1
	}
	return g.player.Do(lobby.TryAgain{From: from})
}

var errTryOver = message.New("input.try-over")

// noteReturn marks the moment that a try gives way to the listener's own table.
func (g *game) noteReturn(now *table.View) {
	if was := g.view.Table; was != nil && was.Guide != nil && now != nil && now.Guide == nil && now.Rounds > 0 {
		g.backAt = time.Now()
	}
}

// meantForTry reports whether a try has only just ended. It does so once.
func (g *game) meantForTry() bool {
	recent := time.Since(g.backAt) < lateTime
	g.backAt = time.Time{}
	return recent
}

// leaveNow keeps a leave that was meant for a try from giving up a real seat.
func (g *game) leaveNow(c protocol.Command) error {
	switch {
	case g.view.Table.Retry() != nil:
		return g.player.Do(lobby.EndTry{})
	case g.meantForTry():
		return errTryOver
	case g.asksBeforeLeaving(c):
		return nil
	}
	return g.player.Do(lobby.Leave{})
}
