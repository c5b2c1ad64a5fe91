package engine

func init() {
	register(rule{
		id:      29,
		setting: toggle("first-card", "free", "must", func(r *Rules) *bool { return &r.MustPlayFirstCard }).switchedOn("must"),
		menu:    []Option{houseRule("must-play-that-card", "first-card=must").called("must play that card", "the first card must be played").at(whoLeads, 20)},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(4, "first-card", r.FirstLead != RandomLeads && r.MustPlayFirstCard, opensByCard),
			}
		},
	})
}
