package narrate

import (
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// Transitional: each of these goes with its last caller.

func AccuracyTrend(percents []int) Words                  { return English.AccuracyTrend(percents) }
func CastOf(v *table.View) Cast                           { return English.CastOf(v) }
func Hint(v *table.View, a bot.Advice) Words              { return English.Hint(v, a) }
func HintQuestion() Words                                 { return English.HintQuestion() }
func Prompt(v *table.View, flight engine.Cards) Words     { return English.Prompt(v, flight) }
func Unplayable(r engine.View, v engine.Value) Words      { return English.Unplayable(r, v) }
func Rating(c table.RatingChange) (change, why Words)     { return English.Rating(c) }
func Cause(c table.Cause) CauseWords                      { return English.Cause(c) }
func PrivateRounds(n int) Words                           { return English.PrivateRounds(n) }
func Round(v *table.View) string                          { return English.Round(v) }
func Champion(v *table.View, reader string) Words         { return English.Champion(v, reader) }
func Next(v *table.View) []Line                           { return English.Next(v) }
func Standing(v *table.View) Words                        { return English.Standing(v) }
func Handovers(v *table.View) []Line                      { return English.Handovers(v) }
func Readiness(v *table.View) Words                       { return English.Readiness(v) }
func Warning(v *table.View, now time.Time) Words          { return English.Warning(v, now) }
func Cards(rules engine.Rules, cards engine.Cards) string { return English.Cards(rules, cards) }
func Play(rules engine.Rules, play engine.Play) string    { return English.Play(rules, play) }

// CoachMove is in the printer's language.
func CoachMove(rules engine.Rules, step engine.Step, untold engine.Tips) []Tip {
	return English.CoachMove(rules, step, untold)
}

// CoachPosition is in the printer's language.
func CoachPosition(round engine.View, untold engine.Tips) []Tip {
	return English.CoachPosition(round, untold)
}

// Pile is in the printer's language.
func Pile(v *table.View) (engine.Cards, Words) { return English.Pile(v) }

// InForce is in the printer's language.
func InForce(t engine.Trick) []Words { return English.InForce(t) }

// Revolution is in the printer's language.
func Revolution(v *table.View) Words { return English.Revolution(v) }
