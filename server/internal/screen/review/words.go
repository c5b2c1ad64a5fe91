package review

import (
	"fmt"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/server/internal/screen/phrase"
	"president/table/narrate/english"
)

// Where names the moment that the reel is at.
func (r *Reel) Where() string {
	switch now := r.moments[r.at]; {
	case now.swap != nil:
		return "the swap"
	case now.step != nil:
		return fmt.Sprintf("move %d/%d", r.at-r.opening+1, len(r.record.Moves))
	case r.at == 0:
		return "the deal"
	}
	return "the finish"
}

// Status is how far the expert has got, and then how many moves it marked.
func (r *Reel) Status(width int) canvas.Line {
	if !r.Judged() {
		done := fmt.Sprintf(" %2d%%", 100*r.judged/len(r.record.Moves))
		return canvas.Fit(width, canvas.Info.Text("the expert is looking:"+done), canvas.Info.Text("expert"+done))
	}
	marks, own := 0, 0
	for _, m := range r.moments {
		if m.marked() {
			marks++
		}
		if r.ownMark(m) {
			own++
		}
	}
	if marks == 0 {
		return canvas.Good.Text("no marks")
	}
	all := canvas.Plain.Text(english.Plural(marks, "mark"))
	if r.subject == engine.NoSeat {
		return all
	}
	return canvas.Fit(width, all.Add(canvas.Muted, fmt.Sprintf(", %d for %s", own, r.Subject())), all)
}

func (s scene) who(seat engine.Seat) string {
	if name := s.record.Players[seat]; seat != s.subject || name != s.reader {
		return name
	}
	return "You"
}

// story says what happens at this moment.
func (s scene) story() canvas.Line {
	switch {
	case s.swap != nil:
		return canvas.Plain.Text(s.who(s.swap.From)+" gave ").Join(cardart.Names(s.swap.Cards)).
			Add(canvas.Plain, " to "+s.record.Players[s.swap.To])
	case s.step != nil:
		return phrase.Step(*s.step, s.who)
	case s.at == 0:
		return canvas.Plain.Text("The hands as they were dealt")
	}
	return canvas.Good.Text(s.who(s.finish[0]) + " won the round")
}

// comment is the expert's word on a marked move, and else what the move faced.
func (s scene) comment(room int) canvas.Line {
	switch {
	case s.marked():
		move := "play " + cardart.Values(s.better.Cards)
		if len(s.better.Cards) == 0 {
			move = "pass"
			if !s.step.OnTurn {
				move = "do not fly"
			}
		}
		why := canvas.Strong.Text(" "+move).Add(canvas.Muted, " · ").Add(canvas.Plain, s.better.Reason)
		return canvas.Fit(room, canvas.Badge.Text(" The expert would ").Join(why), canvas.Badge.Text(" Better ").Join(why))
	case s.step == nil:
		return nil
	case s.step.On.Open():
		return canvas.Muted.Text("on " + s.record.Rules.Describe(s.step.On.Top))
	}
	return canvas.Muted.Text("the lead")
}
