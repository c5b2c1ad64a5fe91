package engine

import (
	"slices"

	"president/engine/message"
)

func init() {
	register(rule{
		id:      27,
		setting: onOff("foul-finish", func(r *Rules) *bool { return &r.FoulFinish }),
		menu:    []Option{houseRule("no-going-out-on-a-2", "foul-finish=on").called("no going out on a 2").at(placesAndPoints, 10)},
		topics:  []topic{{160, "foul", explainFoul}},
		events:  []event{{70, "foul", mover, func(_ Rules, s Step) bool { return s.Effects.Has(FinishesFoul) }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(38, "foul-finish", r.FoulFinish, causes(FinishesFoul)),
			}
		},
	})
}

func explainFoul(r *Rules) (text, example message.Message) {
	cards := []message.Message{r.describeOne(Two), when(r.Jokers != NoJokers, JokerFace.Name().In("a"))}
	for faces := r.powers.foul; faces != 0; faces &= faces - 1 {
		cards = append(cards, r.describeOne(faces.Lowest()))
	}
	return when(r.FoulFinish, says("foul").With("cards", message.Or(cards...)).If(r.spadeThreeAnswers(), "spade")), shows("foul")
}

// IsFoul reports whether going out on a legal play costs the worst free place (10.10).
func (r *Rules) IsFoul(t Trick, play Play) bool {
	return r.FoulFinish && !play.IsPass() && (play.Wild > 0 || t.Strongest(play) >= Two ||
		play.has(r.powers.foul) > 0 || r.beatsJoker(&t, play))
}

// Fouls is the part of a hand that cannot be in its last play without a foul.
func (r *Rules) Fouls(hand Hand, reversed bool) Hand {
	if !r.FoulFinish {
		return 0
	}
	best := Some(1, Two)
	if reversed {
		best = Some(1, Three)
	}
	return hand.From(Joker) + hand&((best|r.powers.foul)*(1<<countBits-1))
}

// FoulCard names what made a last play foul.
func (r *Rules) FoulCard(s Step) message.Message {
	switch {
	case slices.ContainsFunc(s.Cards, Card.IsJoker):
		return JokerFace.Name().In("a")
	case s.Effects.Has(BeatsJoker):
		return r.spadeThree().Name()
	case s.On.Strongest(s.Play) == Two:
		return r.describeOne(s.On.Strength(Two))
	}
	return r.describeOne(r.powers.foul.From(s.Play.Value).Lowest())
}
