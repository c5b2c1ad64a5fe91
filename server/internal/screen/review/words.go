package review

import (
	"fmt"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table/narrate"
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

// castFor calls the subject "You" if that is who reads.
func (r *Reel) castFor(reader string) narrate.Cast {
	cast := narrate.Cast{Rules: r.record.Rules, Names: r.record.Players, You: engine.NoSeat, Titles: r.titles}
	if r.subject != engine.NoSeat && cast.Names[r.subject] == reader {
		cast.You = r.subject
	}
	return cast
}

// story says what happens at this moment.
func (s scene) story() canvas.Line {
	switch {
	case s.swap != nil:
		return phrase.Styled(s.cast.Swap(*s.swap).Long)
	case s.step != nil:
		return phrase.Styled(s.cast.Move(*s.step).Long)
	case s.at == 0:
		return canvas.Plain.Text("The hands as they were dealt")
	}
	return canvas.Good.Text(s.cast.Who(s.round.Finish[0]) + " won the round")
}

// comment is the expert's word on a marked move, and else what the move faced. At the
// finish it explains any demotions.
func (s scene) comment(room int) canvas.Line {
	switch {
	case s.marked():
		return phrase.Fit(room, narrate.Better(s.record.Rules, *s.step, *s.better))
	case s.step == nil:
		return s.demotions()
	}
	faced := canvas.Muted.Text("the lead")
	if s.step.On.Open() {
		faced = canvas.Muted.Text("on " + narrate.Play(s.record.Rules, s.step.On.Top))
	}
	if signs := narrate.InForce(s.step.On); signs != nil {
		return phrase.Signs(room-faced.Width()-1, signs).Add(canvas.Plain, " ").Join(faced)
	}
	return faced
}

// demotions explains the places of those who fouled or fell.
func (s scene) demotions() canvas.Line {
	var line canvas.Line
	for i, seat := range s.round.Demoted {
		if i > 0 {
			line = line.Add(canvas.Plain, ". ")
		}
		line = line.Join(phrase.Styled(s.cast.Demotion(s.round, seat).Long))
	}
	return line
}
