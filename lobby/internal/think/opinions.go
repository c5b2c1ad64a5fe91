package think

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/review"
)

// keptRounds is how many rounds' opinions a pool keeps.
const keptRounds = 256

// Opinions is what the expert has found of one round so far. All its reviews share it.
type Opinions struct {
	round        [sha256.Size]byte
	gifts, moves []opinion
}

type opinion struct {
	turn  chan struct{} // a token for whoever reads or makes it
	found *bot.Opinion
}

func unjudged(decisions int) []opinion {
	opinions := make([]opinion, decisions)
	for i := range opinions {
		opinions[i].turn = make(chan struct{}, 1)
	}
	return opinions
}

// OpinionsOn is the work on a round, whatever its players are called. A new round takes
// the place of the one that was asked for longest ago.
func (p *Pool) OpinionsOn(rec engine.Record) *Opinions {
	round := sha256.Sum256(fmt.Append(nil, rec.Rules.String(), rec.Ranks, rec.Hands, rec.Swaps, rec.Moves))
	p.mu.Lock()
	defer p.mu.Unlock()
	var o *Opinions
	if i := slices.IndexFunc(p.kept, func(o *Opinions) bool { return o.round == round }); i >= 0 {
		o = p.kept[i]
		p.kept = slices.Delete(p.kept, i, i+1)
	} else {
		o = &Opinions{round, unjudged(len(rec.Swaps)), unjudged(len(rec.Moves))}
	}
	p.kept = slices.Insert(p.kept[:min(len(p.kept), keptRounds-1)], 0, o)
	return o
}

// Opinion is the expert's of one of a round's decisions. It is worked out once, by the
// first to ask, and the others wait for that.
func (p *Pool) Opinion(ctx context.Context, round *Opinions, d review.Decision) (bot.Opinion, error) {
	if !d.Choice {
		return bot.Opinion{}, context.Cause(ctx)
	}
	opinions := round.moves
	if d.Gift {
		opinions = round.gifts
	}
	o := &opinions[d.Index]
	select {
	case o.turn <- struct{}{}:
		defer func() { <-o.turn }()
	case <-ctx.Done():
		return bot.Opinion{}, context.Cause(ctx)
	}
	if o.found == nil {
		critique := d.Critique(review.Seed, review.Playouts)
		if err := p.judge(ctx, critique); err != nil {
			return bot.Opinion{}, err
		}
		o.found = new(critique.Opinion())
	}
	found := *o.found
	found.Best.Cards, found.Best.With = slices.Clone(found.Best.Cards), slices.Clone(found.Best.With)
	return found, context.Cause(ctx)
}
