package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      eights,
		setting: stored(eights, "eights", "plain", "clear").switchedOn("clear"),
		menu:    []Option{houseRule("eight-cuts", "eights=clear").called("eight cuts", "8 cuts", "8 giri", "hachigiri", "8 stop", "eight stop").at(specialCards, 60)},
		powers: func(r *Rules) powers {
			face := r.one(Eight, r.stored[eights] > 0)
			return powers{cut: face, foul: face}
		},
		topics: []topic{{100, "eights", explainEights}},
		events: []event{{160, "eights", mover, func(_ Rules, s Step) bool { return eightCuts(s) && !s.Flew }}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(35, "eights", r.powers.cut != 0, eightCuts),
			}
		},
	})
}

const eights ruleID = 25

func eightCuts(s Step) bool { return s.Effects.Has(cuts) }

func explainEights(r *Rules) (text, example message.Message) {
	return when(r.powers.cut != 0, says("eights").If(r.Runs != NoRuns, "runs")), example
}
