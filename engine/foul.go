package engine

import (
	"errors"
	"fmt"
	"slices"
)

// The ways a move or a gift can be illegal. They come wrapped in a sentence
// that says what would be legal.
var (
	ErrRoundOver  = errors.New("the round is over")
	ErrSwapping   = errors.New("the swap is not finished")
	ErrNoGift     = errors.New("there is nothing to give now")
	ErrGiftSize   = errors.New("wrong number of cards")
	ErrNotHeld    = errors.New("not in the hand")
	ErrNotASet    = errors.New("not a set")
	ErrOutOfTurn  = errors.New("out of turn")
	ErrMustLead   = errors.New("the leader may not pass")
	ErrLeadOfTwos = errors.New("2s may not be led")
	ErrNoAnswer   = errors.New("no answer")

	errFirstCard = errors.New("the first card must be played")
)

// check says why seat may not make a play whose cards it holds. What is legal
// is decided by Plays alone; this only puts a refusal into words.
func (p *Position) check(seat Seat, play Play) error {
	if slices.Contains(p.Plays(seat, make([]Play, 0, MaxPlays)), play) {
		return nil
	}
	r, t := p.rules, p.trick
	switch {
	case seat != p.turn && t.Open() && seat != t.Maker && r.flightSizes(&t) != 0:
		return fmt.Errorf("%w: only a flight with %s can be played now", ErrOutOfTurn, r.describeInEnglish(t.flight()))
	case seat != p.turn:
		return ErrOutOfTurn
	case t.Open():
		return fmt.Errorf("%s is %w to %s: play %s", r.describeOn(t, play), ErrNoAnswer, r.describeInEnglish(t.Top), r.wantedInEnglish(t))
	case play.IsPass():
		return fmt.Errorf("%w: lead %s", ErrMustLead, r.wantedInEnglish(t))
	case t.MustHold:
		return fmt.Errorf("%w: lead %s", errFirstCard, r.wantedInEnglish(t))
	case t.Reversed():
		return fmt.Errorf("%w while there is another set, and in the reversed order that goes for 3s: lead any other value", ErrLeadOfTwos)
	}
	return fmt.Errorf("%w while there is another set: lead any other value", ErrLeadOfTwos)
}

// withWanted adds to a refusal what seat may play, if it is on turn.
func (p *Position) withWanted(seat Seat, err error) error {
	if seat != p.turn {
		return err
	}
	return fmt.Errorf("%w; play %s", err, p.rules.wantedInEnglish(p.trick))
}

// describeOn names a play, with its suits where they may be what is wrong with it.
func (r *Rules) describeOn(t Trick, play Play) string {
	if play.IsRun() || play.Suits() == 0 || t.Lock == 0 && !r.answersWithSpadeThree(&t) {
		return r.describeInEnglish(play)
	}
	return r.describeInEnglish(play) + " in " + play.Suits().String()
}
