package lines

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/lobby"
	"president/server/internal/narrate"
)

// tellMarks speaks of the seat, as a record does not say which moves were a bot's or the clock's.
func (n *narrator) tellMarks(round lobby.LastRound, verdicts []lobby.Verdict) error {
	cast := narrate.Cast{Printer: narrate.English, Rules: round.Record.Rules, Names: round.Record.Players, You: round.Seat}
	var marks []string
	for _, v := range verdicts {
		if !v.Mistake {
			continue
		}
		mark, err := markOf(round.Record, v)
		if err != nil {
			return err
		}
		where := fmt.Sprint("Move ", v.Move+1)
		if v.Gift {
			where = "In the swap"
		}
		marks = append(marks, where+", "+cast.Mark(mark).Spoken)
	}
	if len(marks) == 0 {
		n.say("Review of round %d: no move from your seat is marked.", round.Round)
	} else {
		n.say("Review of round %d: %s from your seat.", round.Round, english.Plural(len(marks), "marked move"))
	}
	for _, mark := range marks {
		n.say("%s", mark)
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

// tellAccuracies begins with the listener's, and leaves out whoever never had a choice.
func (n *narrator) tellAccuracies(round lobby.LastRound, verdicts []lobby.Verdict) {
	var scores []string
	names := round.Record.Players
	for i := range names {
		seat := engine.Seat((int(round.Seat) + i) % len(names))
		name := names[seat]
		if seat == round.Seat {
			name = "you"
		}
		if percent, ok := lobby.Accuracy(verdicts, seat, round.Record.Rules); ok {
			scores = append(scores, fmt.Sprintf("%s %d%%", name, percent))
		}
	}
	if scores != nil {
		n.say("Accuracy in round %d: %s.", round.Round, strings.Join(scores, ", "))
	}
}
