package narrate

import (
	"president/engine"
	"president/engine/message"
)

// Briefly is the printer for a listener who knows the game: what it speaks is shorter.
func (p *Printer) Briefly() *Printer {
	brief := *p
	brief.brief = true
	return &brief
}

// Hand tells the reader's cards: Spoken.
func (p *Printer) Hand(round engine.View) Words {
	m := message.New("spoken-turn.hand").Count(len(round.Hand))
	return Words{Spoken: p.speak(m.With("cards", CardsName(round.Rules, round.Hand)).With("typed", engine.Typed(typed(round.Rules, round.Hand))))}
}

// speak says a message in the listener's style.
func (p *Printer) speak(m message.Message) string { return p.Text(m.If(p.brief, short)) }

// briefTurn is the prompt on the reader's turn, with cards as they are typed.
func (p *Printer) briefTurn(round engine.View) message.Message {
	rules, trick, inForce := round.Rules, round.Trick, p.spokenInForce(&round.Rules, round.Trick)
	if !trick.Open() {
		var wanted message.Message
		if trick.MustHold {
			wanted = playWanted(round)
		}
		lead := Short(message.New("spoken-turn.lead")).With("typed", engine.Typed(typed(rules, round.Hand)))
		return message.Sentences(lead, inForce, wanted, foulWarning(round))
	}
	choices := typedChoices(round)
	ask := Short(message.New("spoken-turn.choices")).With("plays", message.Commas(choices...))
	switch {
	case len(choices) == 0:
		ask = Short(message.New("spoken-turn.only-pass"))
	case len(choices) > maxChoices:
		ask = playWanted(round)
	}
	on := Short(message.New("spoken-turn.on")).With("play", engine.Typed(typed(rules, round.Pile())))
	return message.Sentences(on, inForce, ask, foulWarning(round))
}

// typedChoices has one way to make each legal play: the first, which spends the fewest jokers.
func typedChoices(round engine.View) (choices []engine.Typed) {
	for _, play := range distinctPlays(round) {
		choices = append(choices, engine.Typed(toType(round.Rules, round.Cards(play))))
	}
	return choices
}

// distinctPlays is the first legal play of each name.
func distinctPlays(round engine.View) (plays []engine.Play) {
	named := map[string]bool{}
	for _, play := range round.Legal {
		if name := English.Text(round.Rules.Describe(play)); !play.IsPass() && !named[name] {
			named[name], plays = true, append(plays, play)
		}
	}
	return plays
}
