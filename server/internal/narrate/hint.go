package narrate

import (
	"strings"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

// Hint tells the expert's advice on the reader's choice: Long and Spoken. The
// spoken move is the command that makes it.
func (p *Printer) Hint(v *table.View, a bot.Advice) Words {
	onTurn := v.Round.Turn == v.You
	move, command := advisedMove(v.Phase == table.Swapping, onTurn, a), "play"
	switch {
	case v.Phase == table.Swapping:
		command = "give"
	case len(a.Cards) == 0:
		command = "pass"
	case !onTurn:
		move = message.New("advised.fly")
	}
	typing := message.Just(engine.Typed(strings.TrimSpace(command + " " + moveToType(v.Rules, a.Cards, a.With))))
	if command == "pass" && !onTurn {
		typing = move.In("spoken")
	}
	shown := p.Line(message.New("advised.hint").With("move", withCards(move, v.Rules, a)), Accent, Strong)
	return Words{
		Long:   shown.because(p.Text(reason(a))),
		Spoken: p.Text(message.Sentences(message.New("advised.hint-spoken").With("command", typing), p.why(a))),
	}
}

// Reason is why the expert advises a move.
func (p *Printer) Reason(a bot.Advice) string { return p.Text(reason(a)) }

func (p *Printer) why(a bot.Advice) message.Message {
	return message.New("advised.why").Text("reason", p.Sentence(p.Reason(a)))
}

// Sentence ends text with one full stop.
func (p *Printer) Sentence(text string) string {
	stop := p.Key("naming.full-stop")
	return strings.TrimSuffix(text, stop) + stop
}

// HintQuestion asks whether the reader wants a hint that has a cost: Long and Short.
func (p *Printer) HintQuestion() Words {
	m := message.New("advised.question")
	return Words{Long: p.Line(m, Strong, Accent), Short: p.Line(Short(m), Strong, Accent)}
}

func withCards(move message.Message, rules engine.Rules, a bot.Advice) message.Message {
	return move.If(len(a.With) > 0, "with").With("cards", briefly(Strong, rules, a.Cards)).With("with", briefly(Strong, rules, a.With))
}

// advisedMove is what advice says to do with {cards}.
func advisedMove(gift, onTurn bool, a bot.Advice) message.Message {
	switch {
	case gift:
		return message.New("advised.give")
	case len(a.Cards) > 0:
		return message.New("advised.play")
	case onTurn:
		return message.New("advised.pass")
	}
	return message.New("advised.wait")
}

// wouldRather is the advice under a mark: its wordings for a screen, the fullest first, and spoken.
func (p *Printer) wouldRather(rules engine.Rules, move message.Message, a bot.Advice) (shown []Line, spoken message.Message) {
	label := message.New("advised.label")
	advice := Strong.text(" ").join(p.Line(withCards(move, rules, a), Strong, Strong))
	better := Sign.filled(p.Text(Short(label))).join(advice)
	return []Line{
		Sign.filled(p.Text(label)).join(advice).because(p.Reason(a)),
		better.because(p.Reason(a)),
		better.because(p.Text(Short(reason(a)))),
		better,
	}, message.Sentences(message.New("advised.better").With("move", move.If(len(a.With) > 0, "with").With("cards", CardsName(rules, a.Cards)).With("with", CardsName(rules, a.With))), p.why(a))
}

func (l Line) because(reason string) Line { return l.add(Muted, " · ").add(Plain, reason) }
