package review

import (
	"fmt"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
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

// Status is the subject's accuracy and marks as soon as they are known, and how many
// moves the expert has yet to see.
func (r *Reel) Status(width int) canvas.Line {
	toGo := func(seat engine.Seat) canvas.Line {
		return canvas.Info.Text(fmt.Sprintf("%d to judge", r.waiting(seat)))
	}
	if r.waiting(r.subject) > 0 {
		return canvas.Fit(width, canvas.Info.Text("the expert is looking: ").Join(toGo(r.subject)), toGo(r.subject))
	}
	marks := canvas.Plain.Text(marksText(r.marks(r.subject)))
	if r.subject == engine.NoSeat {
		return marks
	}
	short, long := marks, marks
	if percent, known := r.accuracy(r.subject); known {
		short = canvas.Strong.Text(fmt.Sprintf("%d%%", percent)).Add(canvas.Plain, ", ").Join(marks)
		long = canvas.Muted.Text("accuracy ").Join(short)
	}
	if !r.Judged() {
		others := canvas.Muted.Text(" · ").Join(toGo(engine.NoSeat))
		return canvas.Fit(width, long.Join(others), short.Join(others), short, marks)
	}
	return canvas.Fit(width, canvas.Muted.Text(r.Subject()+": ").Join(long), long, short, marks)
}

// castFor calls the subject "You" if that is who reads.
func (r *Reel) castFor(reader string) narrate.Cast {
	cast := narrate.Cast{Printer: narrate.English, Rules: r.record.Rules, Names: r.record.Players, You: engine.NoSeat, Titles: r.titles}
	if r.subject != engine.NoSeat && cast.Names[r.subject] == reader {
		cast.You = r.subject
	}
	return cast
}

// caption is the two things said under the hands, each to fit so many rows of a width.
func (s scene) caption(width, rows int) (story, comment canvas.Line) {
	switch {
	case s.scoring:
		return canvas.Muted.Text("100% is as good as the expert"), nil
	case !s.marked():
		return s.story(), s.comment(width * rows)
	}
	fit := func(wordings []narrate.Line) (line canvas.Line) {
		for _, wording := range wordings {
			if line = phrase.Styled(wording); len(line.Wrap(width)) <= rows {
				break
			}
		}
		return line
	}
	w := s.cast.Mark(s.mark())
	return fit(w.Fault), fit(w.Advice)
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

// comment is what a move faced. At the start it names keys that a narrow footer lacks,
// and at the finish it explains any demotions.
func (s scene) comment(room int) canvas.Line {
	switch {
	case s.at == 0 && s.subject != engine.NoSeat:
		return canvas.Strong.Text("m").Add(canvas.Muted, " "+s.whose()+" marks  ").Add(canvas.Strong, "a").Add(canvas.Muted, " accuracy")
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

func (s scene) whose() string {
	if s.cast.You == s.subject {
		return "your"
	}
	return s.Subject() + "'s"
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
