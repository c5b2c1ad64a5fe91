package screen

import (
	"cmp"
	"fmt"
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// tableName is a practice's title, a standing table's name, or else the code.
func tableName(t *table.View) string {
	if t.Guide != nil {
		return narrate.English.Text(t.Guide.Title)
	}
	return cmp.Or(string(t.Name), string(t.Code))
}

func comingChange(t *table.View) canvas.Line {
	return canvas.Info.Text("Next deal: " + t.Next.Changes(t.Setup))
}

// rulesSummary saves going through every setting for every frame.
type rulesSummary struct {
	rules engine.Rules
	text  string
}

func (s *rulesSummary) of(rules engine.Rules) string {
	if s.text == "" || s.rules != rules {
		*s = rulesSummary{rules, narrate.English.Text(rules.Summary())}
	}
	return s.text
}

// tableHeader names the table, or announces a pause or a revolution. A coming change goes on the
// rule, or in a window without one takes the place of the rules.
func tableHeader(f *frame, t *table.View, summary string) {
	if t.Next != nil && f.rule.H > 0 {
		space := canvas.Plain.Text(" ")
		f.Centre(f.rule, space.Join(comingChange(t)).Join(space))
	}
	if t.PausedBy != "" {
		pausedHeader(f, t)
		return
	}
	if words := narrate.Revolution(t); words.Long != nil {
		f.Fill(f.header, canvas.Badge, " ")
		f.Centre(f.header, phrase.Fit(f.header.W, words))
		return
	}
	if t.Guide != nil {
		f.Left(f.header, canvas.Accent.Text(narrate.English.Text(t.Guide.Title)))
		f.Right(f.header, canvas.Info.Text("l").Add(canvas.Muted, " or ").Add(canvas.Info, "esc").Add(canvas.Muted, " leaves"))
		return
	}

	// Built in place, as it is drawn for every tick of the clock.
	dot := canvas.Span{Style: canvas.Muted, Text: " · "}
	long := append(make(canvas.Line, 0, 12), canvas.Span{Style: canvas.Accent, Text: "President"}, dot, canvas.Span{Text: "table "})
	shortFrom := len(long)
	long = append(long, canvas.Span{Style: canvas.Strong, Text: tableName(t)}, dot)
	if t.Next != nil && f.rule.H == 0 {
		long = append(long, comingChange(t)...)
	} else {
		if t.Rounds > 0 {
			long = append(long, canvas.Span{Text: narrate.Round(t)}, dot)
		}
		if t.Options.Unrated {
			long = append(long, canvas.Span{Text: "unrated"}, dot)
		}
		long = append(long, canvas.Span{Style: canvas.Muted, Text: summary})
	}
	row, crowd := f.header, crowdOf(t, f.header.W-long.Width())
	f.Right(row.CutRight(crowd.Width()), crowd)
	f.Left(row, canvas.Fit(row.W, long, long[shortFrom:]))
}

func pausedHeader(f *frame, t *table.View) {
	how := " · a player can unpause"
	if mayPause(t) {
		how = " · z to unpause"
	}
	f.Fill(f.header, canvas.Badge, " ")
	f.Centre(f.header, canvas.Fit(f.header.W, canvas.Badge.Text("PAUSED by "+t.PausedBy+how), canvas.Badge.Text("PAUSED"+how)))
}

// crowdOf is the people without a seat: by name if that fits in width, and else the
// number of those who matter most.
func crowdOf(t *table.View, width int) canvas.Line {
	waiting, out := namesOf("waiting", t.Queue), namesOf("sitting out", t.SittingOut)
	switch {
	case len(t.Queue) > 0:
		return canvas.Fit(width, waiting.Join(out), waiting, canvas.Info.Text(fmt.Sprintf("  %d waiting", len(t.Queue))))
	case len(t.SittingOut) > 0:
		return canvas.Fit(width, out, canvas.Info.Text(fmt.Sprintf("  %d sitting out", len(t.SittingOut))))
	case t.Watchers > 0:
		return canvas.Muted.Text(fmt.Sprintf("  %d watching", t.Watchers))
	}
	return nil
}

func namesOf(label string, people []table.Queued) canvas.Line {
	if len(people) == 0 {
		return nil
	}
	names := make([]string, len(people))
	for i, person := range people {
		names[i] = person.Name
	}
	return canvas.Muted.Text("  "+label+": ").Add(canvas.Info, strings.Join(names, ", "))
}
