package narrate

import (
	"fmt"
	"math"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// A Mark is a move or a gift that the expert would clearly have made otherwise.
type Mark struct {
	Seat   engine.Seat
	Hand   engine.Cards  // just before it
	Gift   engine.Cards  // nil for a move
	Steps  []engine.Step // the move, and the rest of the round; nil for a gift
	Better bot.Advice
	Loss   float64 // in places
}

// MarkWords is what a marked move did that the expert's would not have, and what that cost.
type MarkWords struct {
	Fault  []Line // for a screen, the fullest wording first
	Advice []Line // likewise, for the line under it
	Spoken string // both
}

func playedWith(cards, with message.Message) message.Message {
	return message.New("marked.with").With("cards", cards).With("with", with)
}

// Mark tells of a marked move or gift.
func (c Cast) Mark(m Mark) MarkWords {
	p := c.Printer
	var f flaw
	var did, made, better message.Message
	cards := m.Gift
	var with engine.Cards
	if m.Gift != nil {
		f, better = giftFlaw(c.Rules, c.Rules.HandOf(m.Hand), m.Gift, m.Better.Cards), advisedMove(true, true, m.Better)
		did = message.New("marked.gave")
		made = message.New("marked.gift").With("cards", CardsName(c.Rules, m.Gift))
	} else {
		step := m.Steps[0]
		f, better, cards = c.moveFlaw(m), advisedMove(false, step.OnTurn, m.Better), step.Cards
		did, made, with = message.New("marked.played"), madeOn(c.Rules, step), step.With()
	}
	subject := message.Just(cards)
	if len(with) > 0 {
		subject = playedWith(subject, message.Just(with))
	}
	if len(cards) == 0 {
		did, subject = message.New("marked.passed"), message.New("marked.passing")
	}
	that := message.New("marked.that")
	costing := message.New("marked.costing").With("cost", cost(m.Loss)).Text("figure", fmt.Sprintf("%.1f", m.Loss))
	fault := func(sentence, cost message.Message) Line {
		return p.Line(sentence, Plain, Plain).add(Muted, " · ").add(Bad, p.Text(cost))
	}
	advice, spokenAdvice := p.wouldRather(c.Rules, better, m.Better)
	verdict := message.New("marked.verdict").With("flaw", f.With("move", that)).With("cost", cost(m.Loss))
	return MarkWords{
		Fault: []Line{
			fault(message.Sentences(did.Who(c.Person(m.Seat)).With("cards", subject), f.With("move", that)), costing),
			fault(f.With("move", subject), costing),
			fault(Short(f).With("move", subject), costing),
			fault(Short(f).With("move", subject), Short(costing)),
			fault(Short(f).With("move", that), Short(costing)),
		},
		Advice: advice,
		Spoken: p.Text(message.Sentences(made, verdict, spokenAdvice)),
	}
}

// madeOn is a move and what it faced: "on a 7: a pass."
func madeOn(rules engine.Rules, step engine.Step) message.Message {
	m, made := message.New("marked.lead"), message.New("marked.pass")
	if step.On.Open() {
		m = message.New("marked.on").With("pile", PlayName(rules, step.On.Top))
	}
	if !step.Play.IsPass() {
		made = PlayName(rules, step.Play)
	}
	return m.With("play", made)
}

// cost is a loss in round words, as its digits are only an estimate.
func cost(places float64) message.Message {
	switch {
	case places < 0.15:
		return message.New("loss.tenth")
	case places < 0.225:
		return message.New("loss.fifth")
	case places < 0.29:
		return message.New("loss.quarter")
	case places < 0.42:
		return message.New("loss.third")
	case places < 0.58:
		return message.New("loss.half")
	case places < 0.85:
		return message.New("loss.most")
	case places < 1.25:
		return message.New("loss.whole")
	case places < 1.75:
		return message.New("loss.more")
	}
	return message.New("loss.places").Count(int(math.Round(places)))
}
