package table

import (
	"errors"
	"fmt"
	"time"

	"president/engine"
	"president/engine/message"
)

func (Deal) act(t *Table, id PlayerID) error {
	if _, err := t.attend(id); err != nil && id != t.host {
		return err
	}
	if t.phase() != Gathering && !t.awaitsHost() {
		return errDealt
	}
	if err := t.requireHost(id, toDeal); err != nil && t.config.Options.Hosted {
		t.askHostToDeal(id)
		return err
	}
	switch {
	case t.paused():
		return ErrPaused
	case t.phase() == Gathering:
		t.gather()
		t.deal()
	default:
		t.endResults()
	}
	t.doubtOthers()
	return nil
}

// awaitsHost reports whether a game's final standings stay until the host deals (8.11).
func (t *Table) awaitsHost() bool { return t.gameOver() && t.config.Options.Hosted }

// attendRound is attend for a command that needs cards on the table.
func (t *Table) attendRound(id PlayerID) (engine.Seat, error) {
	at, err := t.attend(id)
	switch {
	case err != nil:
	case t.paused():
		err = ErrPaused
	case t.round == nil:
		err = ErrNotDealt
	}
	return at, err
}

func (c Play) act(t *Table, id PlayerID) error {
	at, err := t.attendRound(id)
	if err != nil {
		return err
	}
	if c.At != AnyPosition && c.At != t.position {
		return ErrMovedOn
	}
	if err := t.holdToScript(at, c.Cards, (*engine.Round).Play); err != nil {
		return err
	}
	t.lineup[at].Own++ // first, as the move may end the round
	t.lineup[at].Unwarned = false
	if err = t.play(at, t.round.View(at).Arrange(c.Cards), c.With); err != nil {
		t.lineup[at].Own--
	}
	if errors.Is(err, engine.ErrOutOfTurn) {
		return outOfTurn(err, t.seats[t.round.Turn()].name())
	}
	return err
}

func (c Give) act(t *Table, id PlayerID) error {
	at, err := t.attendRound(id)
	if err != nil {
		return err
	}
	if err := t.holdToScript(at, c.Cards, (*engine.Round).Give); err != nil {
		return err
	}
	return t.give(at, c.Cards)
}

func (t *Table) deal() {
	var ranks engine.Ranks
	if t.seats[0].rank != engine.NoRank {
		ranks = convert(t.seats, func(s *seat) engine.Rank { return s.rank })
	}
	t.begin(engine.DealTo(t.config.Rules, ranks, t.rng))
}

func (t *Table) begin(round *engine.Round) {
	t.round, t.covered = round, engine.Covered{}
	t.rounds++
	t.skipping, t.dealAsked = false, time.Time{}
	t.lineup = convert(t.seats, t.entrantAt)
	for _, s := range t.seats {
		s.ready = false
	}
	t.effects.Milestone = true
	t.since = t.now
	t.advance()
}

func (t *Table) give(at engine.Seat, cards engine.Cards) error {
	if err := t.round.Give(at, cards); err != nil {
		return err
	}
	t.crossOff(at)
	if t.phase() == Playing { // until then the pairs share one clock
		t.since = t.now
	}
	t.advance()
	return nil
}

func (t *Table) play(at engine.Seat, cards, with engine.Cards) error {
	if err := t.round.Make(t.round.View(at).Move(cards, with)); err != nil {
		return err
	}
	t.crossOff(at)
	t.since = t.now
	t.advance()
	t.endPassing(at, cards)
	if t.round.Over() {
		t.score()
		t.skipping = t.skipping && !t.gameOver() // who has won the game is worth a look
	}
	return nil
}

// act makes the gift or the move that the phase calls for.
func (t *Table) act(at engine.Seat, cards, with engine.Cards) error {
	if t.phase() == Swapping {
		return t.give(at, cards)
	}
	return t.play(at, cards, with)
}

// actSmallest makes the clock's choice for a seat that must act (7.1, 7.3).
func (t *Table) actSmallest(at engine.Seat) { t.mustAct(at, t.round.View(at).Smallest()) }

// mustAct is act for cards that are known to be legal.
func (t *Table) mustAct(at engine.Seat, cards engine.Cards) {
	if err := t.act(at, cards, nil); err != nil {
		panic(fmt.Sprintf("the engine refused a move that it listed: %v", err))
	}
}

// advance starts a new position, which no bot has been asked about.
func (t *Table) advance() {
	t.position++
	t.thinking, t.answer, t.declined, t.moment = engine.NoSeat, nil, 0, 0
	t.effects.Changed, t.effects.Moved = true, true
}

// outOfTurn adds to the engine's refusal the name of the player on turn.
func outOfTurn(err error, name string) error {
	refusal, ok := errors.AsType[message.Message](err)
	if !ok {
		refusal = message.Just(message.Text(err.Error()))
	}
	return message.New("refusal.whose-turn").With("refusal", refusal).Text("name", name)
}
