package narrate

import (
	"slices"
	"strings"
)

// secondPerson is how each of a table's notices goes on after a name, and after "You".
var secondPerson = [][2]string{
	{"ran out of time", "ran out of time"},
	{"lost the connection", "lost the connection"},
	{"took a hint", "took a hint"},
	{"paused the table", "paused the table"},
	{"unpaused the table", "unpaused the table"},
	{"changed the table", "changed the table"},
	{"called off the change", "called off the change"},
	{"has not come back", "have not come back"},
	{"was away too long", "were away too long"},
	{"is back", "are back"},
	{"is the host", "are the host"},
	{"joins the queue", "join the queue"},
	{"leaves", "leave"},
	{"sits out", "sit out"},
	{"takes the seat", "take the seat"},
	{"plays on", "play on"},
	{"came last and joins the queue", "came last and join the queue"},
}

// Addressed rewords a table's notice about the reader, by name, to say "you".
func Addressed(notice, reader string) string {
	clauses := strings.Split(notice, "; ")
	you := "You "
	for i, clause := range clauses {
		if rest, ok := afterYou(clause, reader); ok {
			clauses[i] = you + rest
		}
		you = "you "
	}
	notice = strings.Join(clauses, "; ")
	if strings.HasPrefix(notice, "You ") {
		return strings.Replace(notice, "a bot plays the seat", "a bot plays for you", 1)
	}
	return strings.Replace(notice, "the seat of "+reader+", who was", "your seat, as you were", 1)
}

// Addressed does the same to a line that starts as a notice does.
func (l Line) Addressed(reader string) Line {
	if l = slices.Clone(l); len(l) > 0 {
		l[0].Text = Addressed(l[0].Text, reader)
	}
	return l
}

// afterYou is how a clause goes on after "you", if the reader is its subject.
func afterYou(clause, reader string) (rest string, ok bool) {
	for _, verb := range secondPerson {
		if tail, ok := strings.CutPrefix(clause, reader+" "+verb[0]); ok {
			return verb[1] + tail, true
		}
	}
	return "", false
}
