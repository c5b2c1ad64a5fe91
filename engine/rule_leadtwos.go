package engine

import "slices"

func init() {
	register(rule{
		id:      7,
		setting: onOff("lead-twos", func(r *Rules) *bool { return &r.LeadTwos }),
		menu:    []Option{houseRule("no-leading-twos", "lead-twos=off").called("no leading twos").at(specialCards, 50)},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(8, "lead-twos", !r.LeadTwos, cannotLeadTwos),
			}
		},
	})
}

func cannotLeadTwos(v View) bool {
	two := v.Trick.Strength(Two)
	return len(v.Legal) > 0 && !v.Trick.Open() && !v.Trick.MustHold && v.Rules.HandOf(v.Hand).Count(two) > 0 &&
		!slices.ContainsFunc(v.Legal, func(p Play) bool { return p.Value == two })
}
