package review

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// Where names the moment that the reel is at.
func (r *Reel) Where() message.Message {
	switch now := r.moments[r.at]; {
	case now.swap != nil:
		return message.New("reel.swap")
	case now.step != nil:
		return message.New("reel.move").Int("move", r.at-r.opening+1).Int("moves", len(r.record.Moves))
	case r.at == 0:
		return message.New("reel.deal")
	}
	return message.New("reel.finish")
}

// Status is the subject's accuracy and marks as soon as they are known, and how many
// moves the expert has yet to see.
func (r *Reel) Status(width int) canvas.Line {
	toGo := message.New("reel.judging")
	if n := r.waiting(r.subject); n > 0 {
		return r.Words.StressToFit(width, canvas.Info, canvas.Info, toGo.Count(n))
	}
	count := marksOf(r.marks(r.subject))
	marks := r.Words.Say(canvas.Plain, count)
	if r.subject == engine.NoSeat {
		return marks
	}
	short, long := marks, marks
	if percent, known := r.accuracy(r.subject); known {
		score := message.New("reel.score").Int("percent", percent).With("marks", count)
		short, long = r.Words.Stress(canvas.Plain, canvas.Strong, narrate.Short(score)), r.Words.Stress(canvas.Plain, canvas.Strong, score)
	}
	if !r.Judged() {
		others := canvas.Muted.Text(" · ").Join(r.Words.Say(canvas.Info, narrate.Short(toGo.Count(r.waiting(engine.NoSeat)))))
		return canvas.Fit(width, long.Join(others), short.Join(others), short, marks)
	}
	return canvas.Fit(width, canvas.Muted.Text(r.Subject()+": ").Join(long), long, short, marks)
}

// castFor calls the subject "You" if that is who reads.
func (r *Reel) castFor(reader string) narrate.Cast {
	cast := narrate.Cast{Printer: r.Words.Printer, Rules: r.record.Rules, Names: r.record.Players, You: engine.NoSeat, Titles: r.titles}
	if r.subject != engine.NoSeat && cast.Names[r.subject] == reader {
		cast.You = r.subject
	}
	return cast
}

// caption is the two things said under the hands, each to fit so many rows of a width.
func (s scene) caption(width, rows int) (story, comment canvas.Line) {
	switch {
	case s.scoring:
		return s.Words.Word(canvas.Muted, "reel.scale"), nil
	case !s.marked():
		return s.story(), s.comment(width * rows)
	}
	fit := func(wordings []narrate.Line) (line canvas.Line) {
		for _, wording := range wordings {
			if line = s.Words.Styled(wording); len(line.Wrap(width)) <= rows {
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
		return s.Words.Styled(s.cast.Swap(*s.swap).Long)
	case s.step != nil:
		return s.Words.Styled(s.cast.Move(*s.step).Long)
	case s.at == 0:
		return s.Words.Word(canvas.Plain, "reel.dealt")
	}
	return s.Words.Say(canvas.Good, message.New("reel.won").Who(s.person(s.round.Finish[0])))
}

// comment is what a move faced. At the start it names keys that a narrow footer lacks,
// and at the finish it explains any demotions.
func (s scene) comment(room int) canvas.Line {
	switch {
	case s.at == 0 && s.subject != engine.NoSeat:
		keys := message.New("reel.keys").Who(s.person(s.subject))
		return s.Words.Stress(canvas.Muted, canvas.Strong, keys.Text("marks", narrate.OwnMarkKey).Text("scores", narrate.ScoresKey))
	case s.step == nil:
		return s.demotions()
	case slices.Contains(s.record.Covered.Moves, s.at-s.opening):
		return s.Words.Word(canvas.Muted, "reel.covered")
	}
	faced := s.Words.Word(canvas.Muted, "reel.lead")
	if s.step.On.Open() {
		faced = s.Words.Say(canvas.Muted, message.New("reel.answer").With("play", s.record.Rules.Describe(s.step.On.Top)))
	}
	if signs := s.Words.InForce(&s.round.Rules, s.step.On); signs != nil {
		return s.Words.Signs(room-faced.Width()-1, signs).Add(canvas.Plain, " ").Join(faced)
	}
	return faced
}

// demotions explains the places of those who fouled or fell.
func (s scene) demotions() canvas.Line {
	var line canvas.Line
	for i, seat := range s.round.Demoted {
		if i > 0 {
			line = line.Add(canvas.Plain, s.Words.Key("naming.full-stop")+" ")
		}
		line = line.Join(s.Words.Styled(s.cast.Demotion(&s.round, seat).Long))
	}
	return line
}

func (s scene) person(seat engine.Seat) message.Person {
	return message.Person{Name: s.cast.Names[seat], You: seat == s.cast.You}
}
