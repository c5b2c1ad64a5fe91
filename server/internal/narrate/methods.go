package narrate

import (
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// AccuracyTrend is in the printer's language.
func (p *Printer) AccuracyTrend(percents []int) Words { return AccuracyTrend(percents) }

// Hand is in the printer's language.
func (p *Printer) Hand(round engine.View) Words { return Hand(round) }

// Cards is in the printer's language.
func (p *Printer) Cards(rules engine.Rules, cards engine.Cards) string { return Cards(rules, cards) }

// Play is in the printer's language.
func (p *Printer) Play(rules engine.Rules, play engine.Play) string { return Play(rules, play) }

// CastOf is in the printer's language.
func (p *Printer) CastOf(v *table.View) Cast { return CastOf(v) }

// CoachMove is in the printer's language.
func (p *Printer) CoachMove(rules engine.Rules, step engine.Step, untold engine.Tips) []Tip {
	return CoachMove(rules, step, untold)
}

// CoachPosition is in the printer's language.
func (p *Printer) CoachPosition(round engine.View, untold engine.Tips) []Tip {
	return CoachPosition(round, untold)
}

// Hint is in the printer's language.
func (p *Printer) Hint(v *table.View, a bot.Advice) Words { return Hint(v, a) }

// HintQuestion is in the printer's language.
func (p *Printer) HintQuestion() Words { return HintQuestion() }

// Pile is in the printer's language.
func (p *Printer) Pile(v *table.View) (engine.Cards, Words) { return Pile(v) }

// InForce is in the printer's language.
func (p *Printer) InForce(t engine.Trick) []Words { return InForce(t) }

// Revolution is in the printer's language.
func (p *Printer) Revolution(v *table.View) Words { return Revolution(v) }

// Prompt is in the printer's language.
func (p *Printer) Prompt(v *table.View, flight engine.Cards) Words { return Prompt(v, flight) }

// Unplayable is in the printer's language.
func (p *Printer) Unplayable(round engine.View, value engine.Value) Words {
	return Unplayable(round, value)
}

// Rating is in the printer's language.
func (p *Printer) Rating(c table.RatingChange) (change, why Words) { return Rating(c) }

// Cause is in the printer's language.
func (p *Printer) Cause(c table.Cause) Words { return Cause(c) }

// PrivateRounds is in the printer's language.
func (p *Printer) PrivateRounds(n int) Words { return PrivateRounds(n) }

// Round is in the printer's language.
func (p *Printer) Round(v *table.View) string { return Round(v) }

// Champion is in the printer's language.
func (p *Printer) Champion(v *table.View, reader string) Words { return Champion(v, reader) }

// Next is in the printer's language.
func (p *Printer) Next(v *table.View) []Line { return Next(v) }

// Standing is in the printer's language.
func (p *Printer) Standing(v *table.View) Words { return Standing(v) }

// Handovers is in the printer's language.
func (p *Printer) Handovers(v *table.View) []Line { return Handovers(v) }

// Readiness is in the printer's language.
func (p *Printer) Readiness(v *table.View) Words { return Readiness(v) }

// Warning is in the printer's language.
func (p *Printer) Warning(v *table.View, now time.Time) Words { return Warning(v, now) }
