package engine

import (
	"fmt"
	"slices"
	"strings"
)

// Topic is one paragraph of the rules in force, in plain ASCII.
type Topic struct {
	Name    string
	Text    string
	Example string // only for rules that a newcomer would not guess
}

// Explain writes out exactly the rules in force, for a player.
func (r Rules) Explain() []Topic {
	topics := []Topic{
		{Name: "Aim", Text: "Get rid of your cards. The first one out is President and the last is " + r.Title(r.LastRank()) + "."},
		r.explainCards(), r.explainTricks(), r.explainTwos(), r.explainJokers(),
	}
	for _, s := range settings {
		if s.get(&r) != s.values[0] {
			topics = append(topics, s.topic)
		}
	}
	topics = append(topics, r.explainRanks(), r.explainSwap(), r.explainLead(), r.explainPoints())
	return slices.DeleteFunc(topics, func(t Topic) bool { return t.Text == "" })
}

func (r Rules) explainCards() Topic {
	decks := "one deck"
	if r.Decks == 2 {
		decks = "two decks"
	}
	return Topic{Name: "Cards", Text: fmt.Sprintf(
		"%d players share %s (%d cards). From low to high: 3 4 5 6 7 8 9 10 J Q K A 2. Suits do not matter.",
		r.Seats, decks, len(r.Deck()))}
}

func (r Rules) explainTricks() Topic {
	t := Topic{Name: "Tricks", Text: fmt.Sprintf("The leader plays one card, or up to %s of one value. "+
		"In turn, the others play as many cards of a higher value, or pass. ", numberWords[r.maxSet()])}
	switch {
	case r.OneTrip:
		t.Text += "Everyone gets one turn; then the highest play takes the trick and leads."
		t.Example = "You lead 5 5 and the next player puts down 9 9. You get no second turn, even with K K."
	case r.FinalPass:
		t.Text += "Once you pass you are out of the trick. When nobody answers, the last play takes it and leads."
		t.Example = "You pass on a 7. If the turn comes round again, it goes past you."
	default:
		t.Text += "After a pass you may play again if the turn comes back. When nobody answers, the last play takes the trick and leads."
	}
	return t
}

func (r Rules) explainTwos() Topic {
	t := Topic{Name: "2s"}
	switch r.Twos {
	case PlainTwos:
	case PlusOneTwos:
		t.Text = "2s also beat a set with one card more. They never answer other 2s."
		t.Example = "One 2 beats A A, and 2 2 beats 9 9 9."
	case ClearTwos:
		t.Text = "A play of 2s takes the trick at once. It needs the usual number of cards."
		t.Example = "On 8 8, play 2 2 and lead again."
	case BombTwos:
		t.Text = "A play of 2s takes the trick at once, and a lone 2 beats a lower set of any size."
		t.Example = "On K K K, play one 2 and lead again."
	}
	if !r.LeadTwos {
		t.Text = strings.TrimSpace(t.Text + " You may not lead 2s unless you have nothing else.")
	}
	return t
}

func (r Rules) explainJokers() Topic {
	t := Topic{Name: "Jokers"}
	switch r.Jokers {
	case NoJokers:
	case HighJokers:
		t.Text = "A joker is one more value, above the 2."
		t.Example = "A joker beats an A, but one joker does not beat A A."
	case WildJokers:
		t.Text = "A joker joins any set and takes its value. Jokers alone count as 2s."
		t.Example = "9 and a joker are a pair of 9s."
	case TrumpJokers:
		t.Text = "A joker is played alone, beats any set and takes the trick."
		t.Example = "One joker beats K K K."
		if r.JokerCount == 2 && r.JokerDuel {
			t.Text += " Only the colour joker can answer the black one, from a player who is still to act."
		}
	}
	return t
}

func (r Rules) explainRanks() Topic {
	var titles []string
	for rank := range Rank(r.Seats) {
		switch title := r.Title(rank); {
		case rank == 0 || title != r.Title(rank-1):
			titles = append(titles, title)
		default:
			titles[len(titles)-1] = title + "s"
		}
	}
	order := "from the President down the ranks"
	if r.OrderUp {
		order = "from the President to the " + r.Title(r.LastRank()) + " and then up the ranks"
	}
	return Topic{Name: "Ranks", Text: "The finishing order gives the ranks: " + list(titles, "and") +
		". Everyone then changes seats, so that play goes " + order + "."}
}

func (r Rules) explainSwap() Topic {
	var sentences []string
	for _, p := range r.Pairs() {
		low := "the " + r.Title(r.RankAt(p.Low))
		if low == "the Citizen" {
			low = "the second to last"
		}
		sentences = append(sentences, fmt.Sprintf("The %s takes the best %s from %s and gives back any %s.",
			r.Title(r.RankAt(p.High)), strings.TrimPrefix(countCards(p.Cards), "one "), low, numberWords[p.Cards]))
	}
	switch {
	case len(sentences) == 0:
		sentences = append(sentences, "No cards are swapped.")
	case r.BlindSwap:
		sentences = append(sentences, "You choose what to give before you see what you get.")
	default:
		sentences = append(sentences, "You see what you get before you choose what to give.")
	}
	return Topic{Name: "Swap", Text: strings.Join(sentences, " ")}
}

func (r Rules) explainLead() Topic {
	first := "A random player"
	if card, byCard := r.FirstLead.Card(); byCard {
		first = "Whoever holds " + card.Name()
	}
	later := r.Title(r.RankAt(r.rankedOpener()))
	return Topic{Name: "First lead", Text: first + " opens a game's first round, and the " + later + " opens the later ones."}
}

func (r Rules) explainPoints() Topic {
	text := "First place earns 2 points and second place 1."
	if r.Target > 0 {
		text += fmt.Sprintf(" The first to reach %d wins the game, and a new one starts.", r.Target)
	}
	return Topic{Name: "Points", Text: text}
}
