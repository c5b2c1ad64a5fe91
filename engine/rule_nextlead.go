package engine

func init() {
	register(rule{
		id:      15,
		setting: flags("next-lead", func(r *Rules) []*bool { return []*bool{&r.LastLeads, &r.CardLeads} }, "president", "last", "card"),
		menu: []Option{
			houseRule("its-holder-always-opens", "next-lead=card").called("its holder always opens", "that card's holder always opens").at(whoLeads, 30),
			houseRule("scum-leads", "next-lead=last").called("scum leads").at(whoLeads, 40),
		},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(5, "card-leads", r.FirstLead != RandomLeads && r.CardLeads, rankedOpening),
				onPosition(6, "top-leads", !r.CardLeads && !r.LastLeads, rankedOpening),
				onPosition(7, "last-leads", r.LastLeads, rankedOpening),
			}
		},
	})
}
