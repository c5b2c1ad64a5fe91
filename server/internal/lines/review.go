package lines

import (
	"president/engine/message"
	"president/lobby"
	"president/server/protocol"
)

// review has the expert judge the listener's last round, their own moves first.
func (n *narrator) review(g *game, _ protocol.Command) error {
	if g.pending != nil {
		return message.New("input.reviewing")
	}
	last, err := g.player.Reader().LastRound(g.ctx)
	if err != nil {
		return err
	}
	n.say(message.New("text-review.looking").Int("round", last.Round))
	ctx, session := g.ctx, g.player
	g.pending = inBackground(func() func() {
		var own []lobby.Verdict
		err := session.Review(ctx, last.Record, last.Seat, false, func(v lobby.Verdict) { own = append(own, v) })
		return func() {
			if err == nil {
				err = n.tellMarks(last, own)
			}
			if g.refuse(err); err == nil {
				n.reviewOthers(g, last)
			}
		}
	})
	return nil
}

// reviewOthers follows the listener's marks with everyone's accuracy.
func (n *narrator) reviewOthers(g *game, round lobby.LastRound) {
	ctx, session := g.ctx, g.player
	g.pending = inBackground(func() func() {
		var all []lobby.Verdict
		if err := session.Review(ctx, round.Record, round.Seat, true, func(v lobby.Verdict) { all = append(all, v) }); err != nil {
			return func() { g.refuse(err) }
		}
		return func() { n.tellAccuracies(round, all) }
	})
}
