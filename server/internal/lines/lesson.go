package lines

import (
	"president/server/internal/narrate"
	"president/table"
)

// lessonPrompt is a lesson's words and what to type, or empty if the usual prompt will do.
func lessonPrompt(v *table.View) string {
	switch g := v.Guide; {
	case !v.Outcome().IsZero():
		return narrate.English.Text(v.Outcome()) + ". Type again for another try, review for the marks, or leave."
	case !v.Scripted() || v.PausedBy != "":
	case g.Asks:
		return narrate.English.Key(g.Say) + " Type: " + g.Command(v.Phase)
	case v.Phase == table.Between:
		return narrate.English.Key(g.Say) + " Type: ready"
	case v.Phase == table.Playing && hasChoice(v): // the script has ended
		return narrate.English.Key(g.Say) + " It is your turn."
	}
	return ""
}

// tellLesson says a lesson's new words on the bots' moves, which no prompt carries.
func (n *narrator) tellLesson(was, v *table.View) {
	if v.Scripted() && v.PausedBy == "" && lessonPrompt(v) == "" && v.Guide.Say != was.Guide.Say {
		n.say("%s", narrate.English.Key(v.Guide.Say))
	}
}
