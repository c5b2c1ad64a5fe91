package lines

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

func (n *narrator) counter(*game, protocol.Command) error {
	switch v := n.table; {
	case v == nil:
		return lobby.ErrNoTable
	case v.Phase == table.Gathering:
		return table.ErrNotDealt
	case v.Phase == table.Between:
		return engine.ErrRoundOver
	}
	round := n.table.Round
	n.say(message.New("text-table.unseen").With("cards", counted(round, round.Unplaced())))
	for _, given := range round.Given() {
		m := message.New("text-table.given").Text("name", n.printer.CastOf(n.table).Who(given.To))
		n.say(m.With("cards", narrate.CardsName(round.Rules, given.Cards)))
	}
	for _, w := range n.printer.InForce(&round.Rules, round.Trick) {
		n.tell(w)
	}
	return nil
}

// counted names cards a value at a time, from the strongest by the order in force.
func counted(round engine.View, cards engine.Cards) (list message.Message) {
	for strength := range engine.Value(engine.ColourJoker + 1) {
		value := round.Trick.Strength(strength)
		set := slices.DeleteFunc(slices.Clone(cards), func(c engine.Card) bool { return round.Rules.ValueOf(c) != value })
		switch name := narrate.CardsName(round.Rules, set); {
		case len(set) == 0:
		case list.IsZero():
			list = name
		default:
			list = message.New("text-table.sets").With("first", name).With("rest", list)
		}
	}
	if list.IsZero() {
		return message.New("text-table.none-unseen")
	}
	return list
}
