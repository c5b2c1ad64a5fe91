package lines

import (
	"slices"
	"strings"

	"president/engine"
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
	n.say("Unseen, strongest first: %s.", counted(round, round.Unplaced()))
	if given := round.Given(); len(given.Cards) > 0 {
		n.say("Given to %s, and not yet played: %s.", narrate.CastOf(n.table).Who(given.To), narrate.Cards(round.Rules, given.Cards))
	}
	for _, w := range narrate.InForce(round.Trick) {
		n.tell(w)
	}
	return nil
}

// counted names cards a value at a time, from the strongest by the order in force.
func counted(round engine.View, cards engine.Cards) string {
	var sets []string
	for strength := range engine.ColourJoker + 1 {
		value := round.Trick.Strength(strength)
		set := slices.DeleteFunc(slices.Clone(cards), func(c engine.Card) bool { return round.Rules.ValueOf(c) != value })
		if len(set) > 0 {
			sets = append(sets, narrate.Cards(round.Rules, set))
		}
	}
	if len(sets) == 0 {
		return "none"
	}
	slices.Reverse(sets)
	return strings.Join(sets, "; ")
}
