package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Practice is given rounds for one player to play against bots, with no clock. When
// the last one's results have been seen, the table closes.
type Practice struct {
	Title     message.Message
	Bots      bot.Level
	Exercises []Exercise // those at the start may be over already, and are only scored
	Contest   bool       // there are no hints, and results wait only for a person

	retry *Retry // that it was made from, if any
}

// Exercise is one round of a [Practice]. With no script it is played freely.
type Exercise struct {
	Start  engine.Snapshot // its players give the bots their names
	Seat   engine.Seat     // the player's
	Script []Cue           // the next gifts and moves, in order
	After  message.Key     // what the player reads from the script's end until their next move
}

// Cue is a gift or a move that a script calls for, and what the player reads until it
// is made. The player may make theirs in any suits, unless those matter.
type Cue struct {
	engine.Move
	Say message.Key
}

// Guide is what a practice table tells its player.
type Guide struct {
	Title    message.Message
	Scripted bool // this round has a script, and the player has made no move past its end
	Say      message.Key
	Asks     bool         // the script waits for the player
	Cards    engine.Cards // to play or give these; none are a pass

	retry *Retry
	rules engine.Rules
}

// ErrOffScript refuses a legal move that is not the script's.
var ErrOffScript = message.New("refusal.off-script")

// ErrPractice refuses what only a real table can do.
var ErrPractice = message.New("refusal.practice")

var errScripted = message.New("refusal.scripted")

// practice is how far a table has come in its [Practice].
type practice struct {
	Practice
	player *person
	rounds []*engine.Round // by exercise
	script []Cue           // what is left of this round's
	free   bool            // the round has no script, or the player has made a move past its end
}

// Open is the practice's table, with the player seated and the first round dealt. It
// starts with a [Tick]. It has no [Snapshot] worth storing.
func (p Practice) Open(code Code, timing Timing, player Player, rng *rand.Rand, now time.Time) (*Table, error) {
	if len(p.Exercises) == 0 {
		return nil, errors.New("there is no round to practise")
	}
	state := &practice{Practice: p, player: &person{Player: player}}
	for _, e := range p.Exercises {
		round, err := e.Start.Restore()
		switch {
		case err != nil:
			return nil, fmt.Errorf("this round cannot be practised: %w", err)
		case e.Seat < 0 || int(e.Seat) >= e.Start.Record.Rules.Seats:
			return nil, fmt.Errorf("this round has no seat %d", e.Seat)
		}
		state.rounds = append(state.rounds, round)
	}
	if state.rounds[len(state.rounds)-1].Over() {
		return nil, engine.ErrRoundOver
	}
	setup := Setup{Bots: p.Bots, Private: true, Options: Options{Turn: NoClock, Unrated: true}}
	if p.retry != nil {
		setup.Options.Titles = p.retry.Titles
	}
	t := New(Config{Setup: setup, Code: code, Timing: timing}, rng, now)
	t.practice, t.now = state, now
	for t.nextExercise(); t.round.Over(); t.nextExercise() {
		t.score()
	}
	return t, t.config.Check()
}

// SoFar is the number of the round in play, and its record with nothing hidden.
func (t *Table) SoFar() (round int, rec engine.Record) {
	return t.rounds, t.round.Record(t.dealtNames())
}

func (t *Table) isPractice() bool { return t.practice != nil }

// nextExercise seats everyone for the next round and starts it, or after the last lets
// the player go. Bots keep their points by name.
func (t *Table) nextExercise() {
	p := t.practice
	if t.rounds == len(p.Exercises) {
		t.release(p.player, message.New("notice.practice-over").With("title", p.Title))
		t.seats[t.seatOf(p.player.ID)] = t.botSeat(engine.NoRank)
		return
	}
	e, before := p.Exercises[t.rounds], t.seats
	record := e.Start.Record
	t.config.Rules, t.asSet.Rules, t.seats = record.Rules, record.Rules, nil
	p.script, p.free = e.Script, len(e.Script) == 0
	for at, name := range record.Players {
		s := &seat{bot: name, rank: engine.NoRank, score: &Score{Name: name}}
		if engine.Seat(at) == e.Seat {
			s.bot, s.owner, s.score = "", p.player, t.scoreOf(p.player.Player)
		} else if i := slices.IndexFunc(before, func(s *seat) bool { return s.bot == name }); i >= 0 {
			s.score = before[i].score
		}
		if len(record.Ranks) > 0 {
			s.rank = record.Ranks[at]
		}
		t.seats = append(t.seats, s)
	}
	t.begin(p.rounds[t.rounds])
	t.lineup[e.Seat].Own = len(madeBefore(e).Moves) // nobody was away for those
	if p.retry != nil {
		t.covered = madeBefore(e)
	}
}

// offerFlights asks a contest's bots at once if the player is on turn, or a quick move would
// meet other answers than a slow one.
func (t *Table) offerFlights() {
	if t.contestantIsOnTurn() {
		if flight := t.botAlarm(); !flight.at.IsZero() {
			flight.ring()
		}
	}
}

func (t *Table) contestantIsOnTurn() bool {
	return t.isPractice() && t.practice.Contest && t.phase() == Playing && t.seats[t.round.Turn()].attended()
}

// nextCued is the one seat that a script lets act now, or NoSeat if it has ended.
func (t *Table) nextCued() engine.Seat {
	if t.practice == nil || len(t.practice.script) == 0 {
		return engine.NoSeat
	}
	return t.practice.script[0].Seat
}

// cueFor is the script's next cue, if that is for this seat.
func (t *Table) cueFor(at engine.Seat) (Cue, bool) {
	if at == engine.NoSeat || t.nextCued() != at {
		return Cue{}, false
	}
	return t.practice.script[0], true
}

// crossOff notes that a seat has acted.
func (t *Table) crossOff(at engine.Seat) {
	if _, cued := t.cueFor(at); cued {
		t.practice.script = t.practice.script[1:]
	} else if t.scripted() && len(t.practice.script) == 0 && t.seats[at].owner != nil {
		t.practice.free = true
	}
}

// scripted reports whether a script leads the player, so that nothing may pass or skip for them.
func (t *Table) scripted() bool { return t.practice != nil && !t.practice.free }

// Scripted reports whether a lesson is leading the player.
func (v *View) Scripted() bool { return v != nil && v.Guide != nil && v.Guide.Scripted }

// holdToScript refuses cards other than those of a seat's cue. It tries them on a copy
// of the round, so that an illegal move is told why it is one.
func (t *Table) holdToScript(at engine.Seat, cards engine.Cards, act func(*engine.Round, engine.Seat, engine.Cards) error) error {
	cue, cued := t.cueFor(at)
	if !cued && t.nextCued() != engine.NoSeat && len(t.round.View(at).Legal) > 0 {
		return errScripted // a flight comes first
	}
	if rules := t.config.Rules; !cued || rules.HandOf(cards) == rules.HandOf(cue.Cards) && (!rules.SuitsMatter() || t.isCue(at, cards, cue)) {
		return nil
	}
	trial, err := t.round.Snapshot(t.dealtNames()).Restore()
	if err != nil {
		return err
	}
	if err := act(trial, at, cards); err != nil {
		return err
	}
	return ErrOffScript.With("command", t.guide().Command(t.phase()))
}

// isCue reports whether cards are a cue's very play, in its suits and with its jokers in their places.
func (t *Table) isCue(at engine.Seat, cards engine.Cards, cue Cue) bool {
	view := t.round.View(at)
	made, err := view.Rules.PlayOn(view.Trick, view.Arrange(cards))
	wanted, _ := view.Rules.PlayOn(view.Trick, cue.Cards) // a script's test finds an illegal cue
	return err == nil && made == wanted || view.Give > 0
}

// guide is nil unless the table is for practice.
func (t *Table) guide() *Guide {
	p := t.practice
	if p == nil {
		return nil
	}
	e := p.Exercises[t.rounds-1]
	if p.free {
		return &Guide{Title: p.Title, retry: p.retry}
	}
	g := &Guide{Title: p.Title, Scripted: true, Say: e.After, rules: t.config.Rules}
	if len(p.script) > 0 {
		g.Say = p.script[0].Say
	}
	if cue, cued := t.cueFor(e.Seat); cued {
		g.Asks, g.Cards = true, cue.Cards
	}
	return g
}

// Command is what the guide asks for as it is typed, such as "play 9 9".
func (g Guide) Command(phase Phase) engine.Typed {
	words := []string{"play"}
	switch {
	case len(g.Cards) == 0:
		return "pass"
	case phase == Swapping:
		words[0] = "give"
	}
	for _, card := range g.Cards {
		if g.rules.SuitsMatter() && !card.IsJoker() {
			words = append(words, card.String())
		} else {
			words = append(words, g.rules.FaceOf(g.rules.ValueOf(card)).String())
		}
	}
	if len(words) == 3 && words[1] == "A" && words[2] != "A" {
		words[1] = "ace" // or it would be read as an article
	}
	return engine.Typed(strings.Join(words, " "))
}
