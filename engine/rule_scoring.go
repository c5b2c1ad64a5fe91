package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      30,
		setting: toggle("scoring", "top-two", "places", func(r *Rules) *bool { return &r.ScorePlaces }),
		menu:    []Option{houseRule("points-for-every-place", "scoring=places").called("points for every place").at(placesAndPoints, 40)},
		topics:  []topic{{210, "points", explainPoints}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(41, "top-two", !r.ScorePlaces, over),
				onPosition(42, "places", r.ScorePlaces, over),
			}
		},
	})
}

func explainPoints(r *Rules) (text, example message.Message) {
	end := says("points-most").If(r.Rounds > 0, "rounds").If(r.Target > 0, "target").
		With("rounds", message.New("count.rounds").Count(r.Rounds)).With("points", message.New("count.points").Count(r.Target))
	if r.Rounds == 0 && !r.ScorePlaces {
		end = says("points-first").Count(r.Target)
	}
	return message.Sentences(says("points").If(r.ScorePlaces, "places").Count(r.Points(0)), when(r.Rounds > 0 || r.Target > 0, end)), example
}
