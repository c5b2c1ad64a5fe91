package engine

import (
	"slices"
	"strings"
)

// houseRules are the rules as players name them. Several may share a setting, and then
// switch each other off. A name has at most 23 characters and a value 10, to fit the form.
var houseRules = slices.Concat(
	group("Special cards",
		kinds("Jokers", "Whether there are jokers, and what they do.",
			menuChoice{"off", "jokers=none", "Jokers can be the highest value, wild, both, or beat any play."},
			menuChoice{"above 2s", "jokers=high", "A joker is one more value, above the 2. One joker does not beat a pair."},
			menuChoice{"wild", "jokers=wild", "A joker joins any set. Jokers alone count as 2s."},
			menuChoice{"beat all", "jokers=trump", "A joker is played alone, beats any play and takes the trick."},
			menuChoice{"wild + top", "jokers=top", "Jokers are wild, and highest alone: they join any set, or beat 2s."},
		).called("joker"),
		houseRule("3 of spades beats joker", "spade-three=on", "The 3 of spades beats a lone joker and takes the trick. It needs jokers that are above the 2.").
			called("3 of spades beats a joker", "3 of spades", "three of spades", "spade 3"),
		kinds("Twos clear the pile", "2s take the trick at once.", off,
			menuChoice{"on", "twos=bomb", "2s take the trick at once, and a lone 2 beats a lower set of any size."},
			menuChoice{"same count", "twos=clear", "2s take the trick at once, but it takes two of them to beat a pair."},
		).called("twos clear"),
		houseRule("One 2 beats a pair", "twos=plus-one", "2s also beat a set with one card more, and do not clear the pile."),
		houseRule("No leading twos", "lead-twos=off", "A trick opens with 2s only when the leader has nothing else."),
		houseRule("Eight cuts", "eights=clear", "A play with an 8 takes the trick at once.").called("8 cuts", "8 giri", "hachigiri", "8 stop", "eight stop"),
		houseRule("Jack back", "jacks=reverse", "Jacks turn the order round until the trick ends: lower cards win.").called("11 back", "eleven back"),
		houseRule("Four of a kind clears", "quads=clear", "Four cards of one value together on top of the pile take the trick."),
		houseRule("Flying", "flying=on", "Complete four of a kind on the pile, even out of turn, and take the trick."),
		kinds("Revolution", "Kakumei: four of a kind turns the order round for the rest of the round, so 3s are highest.", off,
			menuChoice{"on", "revolution=sets", ""},
			menuChoice{"runs too", "revolution=all", "Four of a kind turns the order round, and so does a run of five, if runs are on."},
		).called("kakumei", "revolutions"),
	),
	group("Answering",
		houseRule("Equal is enough", "equal=match", "You may match the top play, 7 on 7, and nobody is skipped.").called("matching"),
		houseRule("Skipping", "equal=skip", "You may match the top play, 7 on 7, and that skips the next player.").called("skip", "skips"),
		houseRule("Match or miss", "equal=force", "Ou rien: you may match the top play, and the next player must then match too, or pass.").called("ou rien"),
		houseRule("More cards allowed", "more-cards=higher", "An answer may have more cards, if their value is high enough: 9 9 beats a 7."),
		houseRule("A pair beats any single", "more-cards=any", "More cards beat fewer, whatever their value: 4 4 beats a king."),
		kinds("Runs", "Kaidan: three or more cards in a row, of one suit, are played together.", off,
			menuChoice{"all higher", "runs=above", "Three or more in a row of one suit. An answer lies wholly above: 7 8 9 on 4 5 6."},
			menuChoice{"any higher", "runs=overlap", "Three or more in a row of one suit. An answer only has to start higher: 5 6 7 on 4 5 6."},
		).called("kaidan", "sequences", "straights"),
		houseRule("Suit lock", "suit-lock=on", "Shibari: once an answer follows suit, the rest of the trick must too.").called("shibari"),
		houseRule("One chance to beat", "trips=one", "A trick goes round the table once, so nobody gets a second turn."),
		houseRule("No play after passing", "passing=final", "Once you pass, you are out until the next trick."),
	),
	group("Who leads",
		houseRule("Three of clubs starts", "first-lead=3C", "Whoever holds the three of clubs opens the first round. Other cards are under More."),
		houseRule("Must play that card", "first-card=must", "Whoever opens a round for holding a certain card must play that card.").
			called("the first card must be played"),
		houseRule("Its holder always opens", "next-lead=card", "Every round is opened as the first is, whatever the ranks.").
			called("that card's holder always opens"),
		houseRule("Scum leads", "next-lead=last", "The lowest rank opens each round, instead of the highest."),
	),
	group("Places and points",
		houseRule("No going out on a 2", "foul-finish=on", "Go out on a 2, a joker or an 8 that cuts, and you take the worst place."),
		houseRule("Bankruptcy", "president-falls=on", "Miyako-ochi: a President who is not first out again drops to the worst place.").called("miyako-ochi"),
		houseRule("More ranks", "titles=full swap=1,2", "Adds a Secretary and a Vice-Scum, and a second swap; made for 6 seats and up."),
		houseRule("Points for every place", "scoring=places", "A place earns a point for each place below it. Off, first earns 2 and second 1."),
		houseRule("Play to 11", "target=11", "The game ends when someone has 11 points."),
		numbered("Rounds in a game", "rounds", "no limit", "The game ends after so many rounds, and most points win."),
	),
)

// moreOptions are the settings and values that no house rule reaches.
var moreOptions = []Option{
	numbered("Decks", "decks", "", "How many decks are shuffled together."),
	numbered("Jokers per deck", "joker-count", "", "The colour joker alone, or the black one too."),
	kinds("Joker duel", "Where jokers beat all, the colour joker may beat the black one.",
		menuChoice{"off", "joker-duel=off", ""},
		menuChoice{"on", "joker-duel=on", ""},
	),
	swapOption(),
	houseRule("Blind swap", "blind-swap=on", "The higher rank gives before seeing what arrives."),
	kinds("First lead", "Who opens a game's first round: anyone, or whoever holds a certain card.",
		menuChoice{"anyone", "first-lead=random", ""},
		menuChoice{"club 3", "first-lead=3C", ""},
		menuChoice{"spade 3", "first-lead=3S", ""},
		menuChoice{"diamond 3", "first-lead=3D", ""},
		menuChoice{"heart Q", "first-lead=QH", ""},
	),
	kinds("Seating order", "After the highest rank, play goes down the ranks, or up from the lowest.",
		menuChoice{"top down", "order=down", ""},
		menuChoice{"bottom up", "order=up", ""},
	),
	kinds("Titles", "What the ranks are called.",
		menuChoice{"Proletario", "titles=proletario", "President, VP, Secretary and Proletario."},
		menuChoice{"Scum", "titles=classic", "President, VP, Citizens and Scum."},
		menuChoice{"Vice-Scum", "titles=vice-scum", "President, VP, Citizens and Scum, and from 5 seats a Vice-Scum."},
		menuChoice{"Secretary", "titles=full", "President, VP, Citizens and Scum, and from 5 seats a Secretary and a Vice-Scum."},
		menuChoice{"Tycoon", "titles=tycoon", "Tycoon, Rich, Commoners, Poor and Beggar."},
	),
	numbered("Points to win", "target", "no limit", "The score that ends the game."),
}

var off = menuChoice{shown: "off"}

func group(name string, options ...Option) []Option {
	for i := range options {
		options[i].Group = name
	}
	return options
}

func houseRule(name, changes, about string) Option {
	return kinds(name, about, off, menuChoice{shown: "on", changes: changes})
}

// kinds is an option with several choices. The second is what "on" stands for in a rule line.
func kinds(name, about string, choices ...menuChoice) Option {
	return Option{Name: name, About: about, choices: choices, names: []string{name}}
}

// called adds the other names that players have for a rule.
func (o Option) called(names ...string) Option {
	o.names = append(o.names, names...)
	return o
}

// numbered is an option for a number, with a word for 0.
func numbered(name, setting, zero, about string) Option {
	o := Option{Name: name, About: about}
	for _, value := range settingNamed(setting).values {
		shown := value
		if value == "0" {
			shown = zero
		}
		o.choices = append(o.choices, menuChoice{shown: shown, changes: setting + "=" + value})
	}
	return o
}

func swapOption() Option {
	o := numbered("Cards swapped", "swap", "none", "Cards swapped by the top and bottom ranks, and then by the next pair.")
	for i, c := range o.choices {
		o.choices[i].shown = strings.ReplaceAll(c.shown, ",", " and ")
	}
	return o
}
