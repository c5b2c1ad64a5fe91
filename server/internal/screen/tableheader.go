package screen

import (
	"cmp"

	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// tableName is a standing table's name, or else the code.
func tableName(t *table.View) string { return cmp.Or(string(t.Name), string(t.Code)) }

func (e *env) comingChange() canvas.Line {
	t := e.view.Table
	return e.words.Say(canvas.Info, say("form.next-deal").With("changes", narrate.Changes(*t.Next, t.Setup)))
}

// headerMemo keeps the header's words, as it is drawn for every tick of the clock.
type headerMemo struct {
	view           *table.View
	language       *narrate.Printer
	table          canvas.Line
	round, summary string
}

func (m *headerMemo) update(e *env) {
	t := e.view.Table
	if m.language != e.session.Printer {
		*m = headerMemo{language: e.session.Printer}
	}
	if m.view == t {
		return
	}
	if m.view == nil || m.view.Rules != t.Rules || tableName(m.view) != tableName(t) {
		m.table = e.words.Stress(canvas.Plain, canvas.Plain, say("header.table").Text("table", tableName(t)))
		m.summary = e.words.Text(t.Rules.Summary())
	}
	m.view, m.round = t, e.words.Round(t)
}

// tableHeader names the table. A coming change goes on the
// rule, or in a window without one takes the place of the rules.
func tableHeader(e *env, f *frame, memo *headerMemo) {
	t := e.view.Table
	if t.Next != nil && f.rule.H > 0 {
		space := canvas.Plain.Text(" ")
		f.Centre(f.rule, space.Join(e.comingChange()).Join(space))
	}
	if e.view.Tournament != nil {
		matchHeader(e, f)
		return
	}
	if d := e.view.Daily; d != nil {
		f.title(say("home.daily"), e.words.Text(roundOfDaily(d)))
		if f.header.W >= besideWidth {
			f.Right(f.header, e.words.Say(canvas.Muted, t.Rules.Summary()).Cut(f.header.W/2))
		}
		return
	}
	if t.Guide != nil {
		f.title(t.Guide.Title, "")
		f.Right(f.header, e.stress(canvas.Muted, canvas.Info, say("header.leaves"), "esc"))
		return
	}

	memo.update(e)
	dot := canvas.Span{Style: canvas.Muted, Text: " · "}
	long := append(append(make(canvas.Line, 0, 12), canvas.Span{Style: canvas.Strong, Text: e.words.Key("header.game")}, dot), memo.table...)
	facts := len(long)
	if t.Next != nil && f.rule.H == 0 {
		long = append(append(long, dot), e.comingChange()...)
	} else {
		if t.Rounds > 0 {
			long = append(long, dot, canvas.Span{Text: memo.round})
		}
		if t.Options.Unrated {
			long = append(long, dot, canvas.Span{Text: e.words.Key("header.unrated")})
		}
		long = append(long, dot, canvas.Span{Style: canvas.Muted, Text: memo.summary})
	}
	row, crowd := f.header, e.crowd(f.header.W-long.Width())
	f.Right(row.CutRight(crowd.Width()), crowd)
	if long.Width() > row.W {
		long = canvas.Strong.Text(tableName(t)).Join(long[facts:])
	}
	f.Left(row, long)
}

// crowd is the people without a seat: by name if that fits in width, and else the
// number of those who matter most.
func (e *env) crowd(width int) canvas.Line {
	group := func(key message.Key, people []table.Queued) (names, number canvas.Line) {
		if len(people) == 0 {
			return nil, nil
		}
		m, gap := say(key).With("names", phrase.Queued(people)).Count(len(people)), canvas.Plain.Text("  ")
		return gap.Join(e.words.Stress(canvas.Muted, canvas.Info, m)), gap.Join(e.words.Say(canvas.Info, narrate.Short(m)))
	}
	t := e.view.Table
	waiting, queued := group("header.waiting", t.Queue)
	out, resting := group("header.sitting-out", t.SittingOut)
	switch {
	case waiting != nil:
		return canvas.Fit(width, waiting.Join(out), waiting, queued)
	case out != nil:
		return canvas.Fit(width, out, resting)
	case t.Watchers > 0:
		return canvas.Muted.Text("  " + e.words.Text(say("header.watching").Count(t.Watchers)))
	}
	return nil
}
