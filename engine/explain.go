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
		{Name: "Aim", Text: "Get rid of your cards. The first one out is " + r.titleInEnglish(0) + " and the last is " + r.titleInEnglish(r.LastRank()) + "."},
		r.explainCards(), r.explainTricks(), r.explainMatch(), r.explainMoreCards(), r.explainRuns(), r.explainLock(),
		r.explainTwos(), r.explainJokers(), r.explainEights(), r.explainQuads(), r.explainFlying(),
		r.explainRevolution(), r.explainJackBack(), r.explainReversed(), r.explainFoul(), r.explainFall(),
		r.explainRanks(), r.explainSwap(), r.explainLead(), r.explainPoints(),
	}
	return slices.DeleteFunc(topics, func(t Topic) bool { return t.Text == "" })
}

// when is text if it applies, and otherwise nothing.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func (r Rules) explainCards() Topic {
	decks := "one deck"
	if r.Decks == 2 {
		decks = "two decks"
	}
	suits := "Suits do not matter."
	uses := slices.DeleteFunc([]string{
		when(r.Runs != NoRuns, "runs"), when(r.SuitLock, "the suit lock"),
		when(r.spadeThreeAnswers(), "the 3 of spades"), when(r.FirstLead != RandomLeads, "who opens"),
	}, func(use string) bool { return use == "" })
	if len(uses) > 0 {
		suits = "No suit is higher than another; suits matter only for " + list(uses, "and") + "."
	}
	return Topic{Name: "Cards", Text: fmt.Sprintf(
		"%d players share %s (%d cards). From low to high: 3 4 5 6 7 8 9 10 J Q K A 2. %s",
		r.Seats, decks, len(r.Deck()), suits)}
}

func (r Rules) explainTricks() Topic {
	t := Topic{Name: "Tricks", Text: fmt.Sprintf("The leader plays one card, or up to %s of one value. "+
		"In turn, the others play as many cards of a higher value, or pass. ", numberWords[suitCount*r.Decks])}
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

func (r Rules) explainFoul() Topic {
	if !r.FoulFinish {
		return Topic{}
	}
	cards := []string{"a 2"}
	if r.Jokers != NoJokers {
		cards = append(cards, "a joker")
	}
	if r.EightsClear {
		cards = append(cards, "an 8")
	}
	return Topic{
		Name: "Going out",
		Text: "If your last play holds " + list(cards, "or") + when(r.spadeThreeAnswers(), ", or is the 3 of spades on a joker") +
			", that is a foul: the play stands, but you take the worst free place.",
		Example: "With a 5 and a 2 left, play the 2 first.",
	}
}

func (r Rules) explainFall() Topic {
	return Topic{Name: "Bankruptcy", Text: when(r.PresidentFalls, "If someone else takes first place while the "+r.titleInEnglish(0)+
		" still holds cards, the "+r.titleInEnglish(0)+" is out at once and takes the worst free place.")}
}

func (r Rules) explainRanks() Topic {
	var titles []string
	for rank := range Rank(r.Seats) {
		switch title := r.titleInEnglish(rank); {
		case rank == 0 || title != r.titleInEnglish(rank-1):
			titles = append(titles, title)
		default:
			titles[len(titles)-1] = title + "s"
		}
	}
	order := "from the " + r.titleInEnglish(0) + " down the ranks"
	if r.OrderUp {
		order = "from the " + r.titleInEnglish(0) + " to the " + r.titleInEnglish(r.LastRank()) + " and then up the ranks"
	}
	return Topic{Name: "Ranks", Text: "The finishing order gives the ranks: " + list(titles, "and") +
		". Everyone then changes seats, so that play goes " + order + "."}
}

func (r Rules) explainSwap() Topic {
	var sentences []string
	for _, p := range r.Pairs() {
		low := "the " + r.titleInEnglish(r.RankAt(p.Low))
		if low == "the Citizen" {
			low = "the second to last"
		}
		sentences = append(sentences, fmt.Sprintf("The %s takes the best %s from %s and gives back any %s.",
			r.titleInEnglish(r.RankAt(p.High)), strings.TrimPrefix(countCards(p.Cards), "one "), low, numberWords[p.Cards]))
	}
	switch {
	case len(sentences) == 0:
		sentences = append(sentences, "No cards are swapped.")
	case r.BlindSwap:
		sentences = append(sentences, "You choose what to give before you see what you get.")
	default:
		sentences = append(sentences, "You see what you get before you choose what to give.")
	}
	if len(r.Pairs()) > 0 && r.Jokers != NoJokers {
		sentences = append(sentences, "A joker is the best card.")
	}
	return Topic{Name: "Swap", Text: strings.Join(sentences, " ")}
}

func (r Rules) explainLead() Topic {
	text := "A random player"
	card, byCard := r.FirstLead.Card()
	if byCard {
		text = "Whoever holds " + card.nameInEnglish()
	}
	with := when(byCard && r.MustPlayFirstCard, ", with a play that has that card")
	if r.CardLeads {
		return Topic{Name: "First lead", Text: text + when(byCard && len(r.Pairs()) > 0, " after the swap") + " opens every round" + with + "."}
	}
	later := r.titleInEnglish(0)
	if r.LastLeads {
		later = r.titleInEnglish(r.LastRank())
	}
	return Topic{Name: "First lead", Text: text + " opens a game's first round" + with + ", and the " + later + " opens the later ones."}
}

func (r Rules) explainPoints() Topic {
	text := "First place earns 2 points and second place 1."
	if r.ScorePlaces {
		text = fmt.Sprintf("A place earns a point for each place below it: %d for first, down to 0 for last.", r.Points(0))
	}
	var ends []string
	if r.Rounds > 0 {
		ends = append(ends, "after "+counted(r.Rounds, "round"))
	}
	if r.Target > 0 {
		ends = append(ends, "once someone has "+counted(r.Target, "point"))
	}
	switch {
	case len(ends) == 0:
	case r.Rounds == 0 && !r.ScorePlaces:
		text += fmt.Sprintf(" The first to reach %d wins the game, and a new one starts.", r.Target)
	default:
		text += " Whoever has most points " + list(ends, "or") + " wins the game; the better place in the last round breaks a tie."
	}
	return Topic{Name: "Points", Text: text}
}
