package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      skipCard,
		setting: stored(skipCard, "skip-card", append([]string{"none"}, faceNames[:Joker]...)...).switchedOn("5").namingCards(),
		menu:    []Option{skipCardOption().called("fives skip", "five skips", "5 skip").at(specialCards, 62)},
		powers:  func(r *Rules) powers { return powers{skip: r.one(skipFace(r), r.stored[skipCard] > 0)} },
		topics:  []topic{{101, "skip-card", explainSkipCard}},
		tips: func(r Rules) []Tip {
			return []Tip{onMove(51, "skip-card", r.powers.skip != 0, func(s Step) bool { return skips(s) && s.Play.has(r.powers.skip) > 0 })}
		},
	})
}

const skipCard ruleID = 36

func skipFace(r *Rules) Face { return Face(max(1, r.stored[skipCard]) - 1) }

// skipCardOption starts at the 5, which most groups choose.
func skipCardOption() Option {
	o := kinds("skip-card", off)
	for i := range Face(Joker) {
		face := (Five + i) % Joker
		o.choices = append(o.choices, menuChoice{shown: face.Name().In("plural"), changes: "skip-card=" + face.String()})
	}
	return o
}

func explainSkipCard(r *Rules) (text, example message.Message) {
	return when(r.powers.skip != 0, says("skip-card").With("value", skipFace(r).Name())), example
}
