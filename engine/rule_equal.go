package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      10,
		setting: flags("equal", func(r *Rules) []*bool { return []*bool{&r.EqualSkips, &r.EqualMatches, &r.EqualForces} }, "no", "skip", "match", "force").switchedOn("match"),
		menu: []Option{
			houseRule("equal-is-enough", "equal=match").called("equal is enough", "matching").at(answering, 10),
			houseRule("skipping", "equal=skip").called("skipping", "skip", "skips").at(answering, 20),
			houseRule("match-or-miss", "equal=force").called("match or miss", "ou rien").at(answering, 30),
		},
		topics: []topic{
			{40, "skipping", explainSkipping},
			{41, "matching", explainMatching},
		},
		events: []event{
			{60, "match", mover, func(r Rules, s Step) bool { return !r.EqualSkips && !s.Flew && matches(s) }},
			{130, "forced", mover, func(_ Rules, s Step) bool { return s.Effects.Has(ForcesMatch) }},
			{140, "no-match", mover, func(_ Rules, s Step) bool { return s.On.MustMatch && s.Play.IsPass() }},
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(22, "equal-skips", r.EqualSkips, func(s Step) bool { return skips(s) && matches(s) }),
				onMove(23, "equal-matches", r.EqualMatches, matches),
				onMove(24, "equal-forces", r.EqualForces, causes(ForcesMatch)),
			}
		},
	})
}

func explainMatching(r *Rules) (text, example message.Message) {
	if r.EqualForces {
		return message.Sentences(says("matching"), says("matching-forced").If(r.FinalPass && !r.OneTrip, "final")), shows("matching")
	}
	return when(r.EqualMatches, says("matching")), example
}

func explainSkipping(r *Rules) (text, example message.Message) {
	return when(r.EqualSkips, message.Sentences(says("matching"), says("skipping"))), shows("skipping")
}

// allowsMatch reports whether the same value in the same number answers (10.1).
func (r *Rules) allowsMatch() bool { return r.EqualSkips || r.EqualMatches || r.EqualForces }
