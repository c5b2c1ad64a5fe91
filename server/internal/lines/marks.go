package lines

import (
	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
)

// tellMarks lists the listener's marked choices.
func (n *narrator) tellMarks(round lobby.LastRound, verdicts []lobby.Verdict) error {
	cast := narrate.Cast{Printer: n.printer, Rules: round.Record.Rules, Names: round.Record.Players, You: round.Seat}
	var marks []message.Message
	for _, v := range verdicts {
		if !v.Mistake {
			continue
		}
		mark, err := markOf(round.Record, v)
		if err != nil {
			return err
		}
		where := message.New("text-review.move").Int("move", v.Move+1)
		if v.Gift {
			where = message.New("text-review.gift")
		}
		marks = append(marks, where.Text("mark", cast.Mark(mark).Spoken))
	}
	heading := message.New("text-review.marks").Count(len(marks))
	if len(marks) == 0 {
		heading = message.New("text-review.no-marks")
	}
	n.say(heading.Int("round", round.Round))
	for _, mark := range marks {
		n.say(mark)
	}
	return nil
}

func markOf(record engine.Record, v lobby.Verdict) (narrate.Mark, error) {
	mark := narrate.Mark{Seat: v.Seat, Better: v.Better, Loss: v.Loss}
	if v.Gift {
		before, err := record.BeforeGifts()
		if err != nil {
			return mark, err
		}
		mark.Hand, mark.Gift = before.View(v.Seat).Hand, record.Swaps[v.Move].Cards
		return mark, nil
	}
	before, err := record.Replay(v.Move)
	if err != nil {
		return mark, err
	}
	whole, err := record.Replay(len(record.Moves))
	if err != nil {
		return mark, err
	}
	mark.Hand, mark.Steps = before.View(v.Seat).Hand, whole.View(engine.NoSeat).Steps[v.Move:]
	return mark, nil
}

// tellAccuracies begins with the listener's, and leaves out whoever had nothing at stake.
func (n *narrator) tellAccuracies(round lobby.LastRound, verdicts []lobby.Verdict) {
	var scores []message.Message
	names := round.Record.Players
	for i := range names {
		seat := engine.Seat((int(round.Seat) + i) % len(names))
		name := narrate.Listed(message.Person{Name: names[seat], You: seat == round.Seat})
		if percent, ok := lobby.Accuracy(verdicts, seat); ok {
			scores = append(scores, message.New("text-review.score").With("name", name).Int("percent", percent))
		}
	}
	if scores != nil {
		n.say(message.New("text-review.accuracy").Int("round", round.Round).With("scores", message.Commas(scores...)))
	}
}
