package lines

import (
	"president/engine"
	"president/engine/message"
	"president/table"
)

// lessonPrompt is a lesson's words and what to type, or what ends results that wait. It is
// empty if the usual prompt will do.
func (n *narrator) lessonPrompt(v *table.View) string {
	var said, ask message.Message
	switch g := v.Guide; {
	case !v.Outcome().IsZero():
		said, ask = message.Just(message.Text(n.printer.Sentence(n.printer.Text(v.Outcome())))), message.New("text-turn.try-over")
	case v.AwaitsReady && n.daily != nil && v.PausedBy == "":
		said, ask = afterDailyRound(n.daily)
	case v.AwaitsReady && !v.Scripted() && v.You != engine.NoSeat && v.PausedBy == "":
		if ask = message.New("text-turn.ready"); v.GameOver {
			ask = message.New("text-turn.ready-game")
		}
		if v.Challenge {
			said = message.New("text-turn.harder").In(message.Form(v.NextLevel.String()))
		}
	case !v.Scripted() || v.PausedBy != "":
	case g.Asks:
		said, ask = message.New(g.Say), message.New("text-turn.type").With("command", g.Command(v.Phase))
	case v.Phase == table.Between:
		said, ask = message.New(g.Say), message.New("text-turn.type").Text("command", "ready")
	case v.Phase == table.Playing && hasChoice(v): // the script has ended
		said, ask = message.New(g.Say), message.New("text-turn.yours")
	}
	return n.printer.Text(message.Sentences(said, ask))
}

// tellLesson says a lesson's new words on the bots' moves, which no prompt carries.
func (n *narrator) tellLesson(was, v *table.View) {
	if v.Scripted() && v.PausedBy == "" && n.lessonPrompt(v) == "" && v.Guide.Say != was.Guide.Say {
		n.say(message.New(v.Guide.Say))
	}
}
