package engine

func init() {
	register(rule{
		id:      21,
		setting: onOff("spade-three", func(r *Rules) *bool { return &r.SpadeThree }),
		menu:    []Option{houseRule("3-of-spades-beats-joker", "spade-three=on").called("3 of spades beats joker", "3 of spades beats a joker", "3 of spades", "three of spades", "spade 3").at(specialCards, 20)},
		events:  []event{{150, "spade-three", mover, func(_ Rules, s Step) bool { return s.Effects.Has(BeatsJoker) && !s.Flew }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(29, "spade-three", r.SpadeThree, causes(BeatsJoker)),
			}
		},
	})
}

func (r *Rules) beatsJoker(t *Trick, play Play) bool {
	return r.answersWithSpadeThree(t) && play.Value == Three
}

// answersWithSpadeThree reports whether the 3 of spades answers the top play (10.5).
func (r *Rules) answersWithSpadeThree(t *Trick) bool {
	return r.SpadeThree && r.jokersAbove() && t.Top.Value == Joker && t.Top.Count == 1 && !t.MustMatch
}

// spadeThreeAnswers reports whether spade-three has a joker to act on (10.5).
func (r *Rules) spadeThreeAnswers() bool { return r.SpadeThree && r.jokersAbove() }
