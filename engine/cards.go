package engine

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// Cards is a hand, a gift or a play.
type Cards []Card

// String lists the cards: "9H 9S".
func (cs Cards) String() string {
	names := make([]string, len(cs))
	for i, c := range cs {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// MarshalJSON writes no cards as [], never as null.
func (cs Cards) MarshalJSON() ([]byte, error) {
	data := append(make([]byte, 0, len(`"10H",`)*len(cs)+2), '[')
	for i, c := range cs {
		if i > 0 {
			data = append(data, ',')
		}
		data = append(append(append(data, '"'), c.String()...), '"')
	}
	return append(data, ']'), nil
}

// UnmarshalJSON refuses a null in the list, which would otherwise read as the
// three of clubs.
func (cs *Cards) UnmarshalJSON(data []byte) error {
	var names []string
	if json.Unmarshal(data, &names) != nil {
		return errors.New(`cards must be a list such as ["9H","9S"]`)
	}
	cards := make(Cards, len(names))
	for i, name := range names {
		if err := cards[i].UnmarshalText([]byte(name)); err != nil {
			return err
		}
	}
	*cs = cards
	return nil
}

// without returns a copy of cs that lacks the given cards. With two decks a
// card can be held twice, so each one named is taken once.
func (cs Cards) without(taken Cards) (Cards, error) {
	rest := slices.Clone(cs)
	for _, c := range taken {
		i := slices.Index(rest, c)
		switch {
		case i >= 0:
			rest = slices.Delete(rest, i, i+1)
		case slices.Contains(cs, c):
			return nil, ErrNotHeld.In("another").With("card", Typed(c.String()))
		default:
			return nil, ErrNotHeld.In("card").With("card", Typed(c.String()))
		}
	}
	return rest, nil
}
