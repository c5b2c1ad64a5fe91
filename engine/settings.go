package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// setting is one name=value of a rule line.
type setting struct {
	name    string
	values  []string
	choices string // for a person who chose something else
	get     func(*Rules) string
	set     func(*Rules, string) (ok bool)

	label, about string // of its own line in the menu, if it has one
	topic        Topic  // explains it while it has any but its first value
}

// settings are in the order of sections 1 and 10, which is also the order they print in.
var settings = []setting{
	number("seats", minSeats, MaxSeats, func(r *Rules) *int { return &r.Seats }),
	number("decks", 1, 2, func(r *Rules) *int { return &r.Decks }).
		inMenu("Decks", "How many decks are shuffled together."),
	choice("jokers", func(r *Rules) *Jokers { return &r.Jokers }, "none", "high", "wild", "trump", "top").
		inMenu("Kind of joker", "High ones top the 2, wild ones join any set, and a trump beats any set alone."),
	number("joker-count", 1, 2, func(r *Rules) *int { return &r.JokerCount }).
		inMenu("Jokers per deck", "The colour joker alone, or the black one too."),
	toggle("joker-duel", "off", "on", func(r *Rules) *bool { return &r.JokerDuel }).
		inMenu("Joker duel", "With trump jokers, the colour joker may beat the black one."),
	choice("twos", func(r *Rules) *Twos { return &r.Twos }, "plain", "plus-one", "clear", "bomb").
		inMenu("Kind of 2", "Plus-one beats a set one card larger, clear takes the trick, and a bomb does so alone on any set."),
	toggle("lead-twos", "off", "on", func(r *Rules) *bool { return &r.LeadTwos }).
		inMenu("Leading 2s", "Off, a trick opens with 2s only when the leader has nothing else."),
	toggle("trips", "many", "one", func(r *Rules) *bool { return &r.OneTrip }),
	toggle("passing", "free", "final", func(r *Rules) *bool { return &r.FinalPass }),
	flags("equal", func(r *Rules) []*bool { return []*bool{&r.EqualSkips, &r.EqualMatches, &r.EqualForces} }, "no", "skip", "match", "force").
		inMenu("Equal is enough", "What playing the same value does.").
		explained("Skipping", "You may also answer with as many cards of the same value. That skips the next player.",
			"On a 7, play a 7: the player after you loses their turn."),
	toggle("flying", "off", "on", func(r *Rules) *bool { return &r.Flying }).
		explained("Flying", "If you can bring the top value to exactly four cards, you may fly: play them at once, "+
			"even out of turn or after passing, and take the trick. You cannot fly on your own play.",
			"Someone plays 6 6 and you hold the other two. Fly, and lead."),
	setting{name: "swap", values: swaps(), choices: "one or two numbers from 0 to 3, such as 1 or 2,1", get: getSwap, set: setSwap}.
		inMenu("Swap", "Cards swapped by the top and bottom ranks, then by the next pair."),
	toggle("blind-swap", "off", "on", func(r *Rules) *bool { return &r.BlindSwap }).
		inMenu("Blind swap", "The higher rank gives before seeing what arrives."),
	choice("first-lead", func(r *Rules) *FirstLead { return &r.FirstLead }, "random", "3C", "3S", "3D", "QH").
		inMenu("First lead", "Who opens the first round: anyone, or the holder of the 3 of clubs or spades."),
	flags("next-lead", func(r *Rules) []*bool { return []*bool{&r.LastLeads, &r.CardLeads} }, "president", "last", "card").
		inMenu("Later leads", "Who opens each round after the first."),
	toggle("order", "down", "up", func(r *Rules) *bool { return &r.OrderUp }).
		inMenu("Seating order", "After the President, play goes down the ranks, or up from the lowest."),
	choice("titles", func(r *Rules) *Titles { return &r.Titles }, "proletario", "classic", "vice-scum", "full", "tycoon").
		inMenu("Titles", "What the ranks are called."),
	number("target", 0, maxTarget, func(r *Rules) *int { return &r.Target }).
		inMenu("Points to win", "The score that ends the game; at 0 it goes on."),

	choice("more-cards", func(r *Rules) *MoreCards { return &r.MoreCards }, "no", "higher", "any").
		inMenu("More cards allowed", "Whether an answer may have more cards."),
	toggle("quads", "plain", "clear", func(r *Rules) *bool { return &r.QuadsClear }).
		inMenu("Four of a kind clears", "Four of one value on the pile take the trick."),
	toggle("spade-three", "off", "on", func(r *Rules) *bool { return &r.SpadeThree }).
		inMenu("3 of spades beats joker", "The 3 of spades answers a lone joker."),
	choice("runs", func(r *Rules) *Runs { return &r.Runs }, "off", "overlap", "above").
		inMenu("Runs", "Three or more cards in a row of one suit."),
	choice("revolution", func(r *Rules) *Revolution { return &r.Revolution }, "off", "sets", "all").
		inMenu("Revolution", "Four of a kind turns the order round."),
	toggle("jacks", "plain", "reverse", func(r *Rules) *bool { return &r.JacksReverse }).
		inMenu("Jack back", "Jacks turn the order round for one trick."),
	toggle("eights", "plain", "clear", func(r *Rules) *bool { return &r.EightsClear }).
		inMenu("Eight cuts", "8s take the trick."),
	toggle("suit-lock", "off", "on", func(r *Rules) *bool { return &r.SuitLock }).
		inMenu("Suit lock", "Following suit binds the rest of the trick."),
	toggle("foul-finish", "off", "on", func(r *Rules) *bool { return &r.FoulFinish }).
		inMenu("No going out on a 2", "Whoever does takes the worst place."),
	toggle("president-falls", "off", "on", func(r *Rules) *bool { return &r.PresidentFalls }).
		inMenu("Bankruptcy", "A President who is not first again comes last."),
	toggle("first-card", "free", "must", func(r *Rules) *bool { return &r.MustPlayFirstCard }).
		inMenu("Play the first card", "The opening play must hold that card."),
	toggle("scoring", "top-two", "places", func(r *Rules) *bool { return &r.ScorePlaces }).
		inMenu("Points for every place", "A point for each place below yours."),
	number("rounds", 0, maxRounds, func(r *Rules) *int { return &r.Rounds }).
		inMenu("Rounds in a game", "At 0 the game goes on."),
}

// inMenu gives a setting a line of its own under the menu's "more".
func (s setting) inMenu(label, about string) setting {
	s.label, s.about = label, about
	return s
}

// explained gives a setting a paragraph in [Rules.Explain], for a rule that
// reads the same whatever the other settings are.
func (s setting) explained(name, text, example string) setting {
	s.topic = Topic{name, text, example}
	return s
}

// settingNamed is the setting with a name, or nil.
func settingNamed(name string) *setting {
	if i := slices.IndexFunc(settings, func(s setting) bool { return s.name == name }); i >= 0 {
		return &settings[i]
	}
	return nil
}

func number(name string, least, most int, field func(*Rules) *int) setting {
	return setting{
		name:    name,
		values:  numerals(least, most),
		choices: "a number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most),
		get:     func(r *Rules) string { return strconv.Itoa(*field(r)) },
		set: func(r *Rules, text string) (ok bool) {
			*field(r), ok = parseNumber(text, least, most)
			return ok
		},
	}
}

// choice is a setting whose values are named in the order of their constants.
func choice[T ~uint8](name string, field func(*Rules) *T, values ...string) setting {
	return setting{
		name:    name,
		values:  values,
		choices: list(values, "or"),
		get: func(r *Rules) string {
			if i := int(*field(r)); i >= len(values) {
				return strconv.Itoa(i) // for Rules.Check to refuse
			}
			return values[*field(r)]
		},
		set: func(r *Rules, text string) bool {
			i := slices.IndexFunc(values, func(v string) bool { return strings.EqualFold(v, text) })
			*field(r) = T(i)
			return i >= 0
		},
	}
}

func toggle(name, off, on string, field func(*Rules) *bool) setting {
	return setting{
		name:    name,
		values:  []string{off, on},
		choices: on + " or " + off,
		get: func(r *Rules) string {
			if *field(r) {
				return on
			}
			return off
		},
		set: func(r *Rules, text string) bool {
			*field(r) = text == on
			return text == on || text == off
		},
	}
}

// flags is a setting whose first value sets no field, and each later one its own.
func flags(name string, fields func(*Rules) []*bool, values ...string) setting {
	return setting{
		name:    name,
		values:  values,
		choices: list(values, "or"),
		get: func(r *Rules) string {
			var set []string
			for i, field := range fields(r) {
				if *field {
					set = append(set, values[i+1])
				}
			}
			return cmp.Or(strings.Join(set, "+"), values[0]) // two at once are for Rules.Check to refuse
		},
		set: func(r *Rules, text string) bool {
			for i, field := range fields(r) {
				*field = text == values[i+1]
			}
			return slices.Contains(values, text)
		},
	}
}

func numerals(least, most int) []string {
	var all []string
	for n := least; n <= most; n++ {
		all = append(all, strconv.Itoa(n))
	}
	return all
}

func swaps() []string {
	all := numerals(0, maxSwap)
	for _, outer := range numerals(0, maxSwap) {
		for _, inner := range numerals(1, maxSwap) {
			all = append(all, outer+","+inner)
		}
	}
	return all
}

func getSwap(r *Rules) string {
	if r.Swap[1] == 0 {
		return strconv.Itoa(r.Swap[0])
	}
	return strconv.Itoa(r.Swap[0]) + "," + strconv.Itoa(r.Swap[1])
}

func setSwap(r *Rules, text string) (ok bool) {
	r.Swap = [2]int{}
	for i, part := range strings.SplitN(text, ",", len(r.Swap)) {
		if r.Swap[i], ok = parseNumber(part, 0, maxSwap); !ok {
			break
		}
	}
	return ok
}

func parseNumber(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && least <= n && n <= most
}
