package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/sparring"
	"president/table"
)

// Player is who takes a seat: a built-in strategy, or a program.
type Player struct {
	label    string
	strategy strategy
	studies  bool   // it learns the habits of the others
	command  string // for the shell; empty for a built-in strategy
}

// UnmarshalText reads a bot level, a sparring player, random, lowest or exec:COMMAND.
func (p *Player) UnmarshalText(text []byte) error {
	if command, ok := strings.CutPrefix(string(text), "exec:"); ok {
		if strings.TrimSpace(command) == "" {
			return errors.New("exec: needs a command, as in exec:./mybot")
		}
		*p = Player{label: string(text), command: command}
		return nil
	}
	var level bot.Level
	name := strings.ToLower(strings.TrimSpace(string(text)))
	switch partner, spars := sparring.Named(name); {
	case spars:
		*p = Player{label: name, strategy: withoutSearch(partner)}
	case name == "random":
		*p = Player{label: name, strategy: withoutSearch(random)}
	case name == "lowest":
		*p = Player{label: name, strategy: withoutSearch(lowest)}
	case name == bot.Expert.String():
		*p = Player{label: name, strategy: expert, studies: true}
	case level.UnmarshalText(text) == nil:
		*p = Player{label: level.String(), strategy: func(q question, _ int) answer { return answerOf(level.Decide(q.view, q.rng)) }}
	default:
		return fmt.Errorf("unknown player %.40q; choose casual, regular, expert, %s, random, lowest or exec:COMMAND",
			text, strings.Join(sparring.Names(), ", "))
	}
	return nil
}

// An entrant is a player who is ready to play.
type entrant struct {
	Player
	name   string // in records: p1, p2, ...
	choose chooser
}

func (e entrant) String() string { return e.name + " (" + e.label + ")" }

// A question asks for a gift or a move, or offers a flight.
type question struct {
	view    engine.View
	habits  []bot.Habits // by seat, from the earlier rounds of the game
	rng     *rand.Rand
	atTable func(engine.View) *table.View
}

// An answer without cards is a pass, or a flight declined.
type answer struct {
	cards engine.Cards
	with  engine.Cards // that go with a play; with none, the weakest do
}

func answerOf(cards, with engine.Cards) answer { return answer{cards, with} }

type chooser func(context.Context, question) (answer, error)

// A strategy is a built-in way to choose. It keeps nothing, so games can share it.
type strategy func(q question, playouts int) answer

func (s strategy) chooser(playouts int) chooser {
	return func(_ context.Context, q question) (answer, error) { return s(q, playouts), nil }
}

func expert(q question, playouts int) answer {
	advice := bot.NewSearch(q.habits, q.view, q.rng, playouts).Run()
	return answer{advice.Cards, advice.With}
}

// withoutSearch is the strategy of a player that needs no more than its view.
func withoutSearch(choose sparring.Player) strategy {
	return func(q question, _ int) answer { return answer{cards: choose(q.view, q.rng)} }
}

func lowest(view engine.View, _ *rand.Rand) engine.Cards { return view.Smallest() }

func random(view engine.View, rng *rand.Rand) engine.Cards {
	if view.Give > 0 {
		var gift engine.Cards
		for _, i := range rng.Perm(len(view.Hand))[:view.Give] {
			gift = append(gift, view.Hand[i])
		}
		return gift
	}
	choices := len(view.Legal)
	if view.Turn != view.Seat {
		choices++ // to decline the flight
	}
	if i := rng.IntN(choices); i < len(view.Legal) {
		return view.Cards(view.Legal[i])
	}
	return nil
}
