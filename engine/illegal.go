package engine

import (
	"errors"
	"slices"

	"president/engine/message"
)

// The ways a move or a gift can be illegal. Most come with values that say what would be legal.
var (
	ErrRoundOver = message.New("illegal.round-over")
	ErrNotHeld   = message.New("illegal.not-held")
	ErrOutOfTurn = message.New("illegal.out-of-turn")
	ErrMustLead  = message.New("illegal.must-lead")

	errSwapping   = message.New("illegal.swapping")
	errNoGift     = message.New("illegal.no-gift")
	errGiftSize   = message.New("illegal.gift-size")
	errNotASet    = message.New("illegal.not-a-set")
	errLeadOfTwos = message.New("illegal.lead-of-twos")
	errNoAnswer   = message.New("illegal.no-answer")
	errFirstCard  = message.New("illegal.first-card")
)

// check says why seat may not make a play whose cards it holds. What is legal
// is decided by Plays alone; this only finds the reason.
func (p *Position) check(seat Seat, play Play) error {
	if slices.Contains(p.Plays(seat, make([]Play, 0, MaxPlays)), play) {
		return nil
	}
	return p.whyNot(seat, play)
}

func (p *Position) whyNot(seat Seat, play Play) error {
	r, t := p.rules, p.trick
	switch {
	case seat != p.turn && t.Open() && seat != t.Maker && r.flightSizes(&t) != 0:
		return ErrOutOfTurn.In("flight").With("play", r.Describe(t.flight()))
	case seat != p.turn:
		return ErrOutOfTurn
	case t.Open():
		bySuit := !play.IsRun() && play.Suits() != 0 && (t.Lock != 0 || r.answersWithSpadeThree(&t))
		return errNoAnswer.With("play", r.Describe(play)).If(bySuit, "suits").With("suits", play.Suits().Names()).
			With("top", r.Describe(t.Top)).With("wanted", r.Wanted(t))
	case play.IsPass():
		return ErrMustLead.With("wanted", r.Wanted(t))
	case t.MustHold:
		return errFirstCard.With("wanted", r.Wanted(t))
	}
	return r.withEnds(errLeadOfTwos.If(t.Reversed(), "reversed"))
}

// withWanted adds to the refusal of cards that make no play what seat may play, if it is on turn.
func (p *Position) withWanted(seat Seat, err error) error {
	if why, ok := errors.AsType[message.Message](err); ok && seat == p.turn {
		return errNotASet.In("wanted").With("why", why).With("wanted", p.rules.Wanted(p.trick))
	}
	return err
}
