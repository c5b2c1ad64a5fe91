package table

import (
	"slices"
	"time"

	"president/engine/message"
)

// maxEvenings is how many of its evenings a table remembers.
const maxEvenings = 100

// Evening is one opening of a table in which a round was played (8.24). Its JSON is stored,
// and its lists are replaced and never edited.
type Evening struct {
	Began   time.Time  `json:"began"`
	Came    []Attendee `json:"came"`
	Winners []Attendee `json:"winners"` // of its games, or until one ends the person with most points
	Games   int        `json:"games,omitempty"`
}

// Attendee is someone at an evening. A bot has only a name.
type Attendee struct {
	Player PlayerID `json:"player,omitempty"`
	Name   string   `json:"name"`
}

// Date is the evening's day by the server's calendar, as in 2027-01-02.
func (e Evening) Date() string { return e.Began.Local().Format(time.DateOnly) }

// Names is those of some attendees. It is never nil.
func Names(attendees []Attendee) []string {
	return append([]string{}, convert(attendees, func(a Attendee) string { return a.Name })...)
}

// Recall tells who won an evening, to those who come to the next.
func (e Evening) Recall() message.Message {
	return message.New("notice.last-evening").Text("date", e.Date()).
		With("names", message.And(message.Texts(Names(e.Winners))...)).Count(len(e.Winners))
}

func including(attendees []Attendee, s *Score) []Attendee {
	if a := (Attendee{s.Player, s.Name}); !slices.Contains(attendees, a) && len(attendees) < maxScores {
		return append(slices.Clip(attendees), a)
	}
	return attendees
}

// noteEvening adds the round that has just been scored to this evening.
func (t *Table) noteEvening(played []*Score) {
	people := slices.DeleteFunc(played, func(s *Score) bool { return s.Player == "" })
	if len(people) == 0 && !t.tonight {
		return
	}
	earlier, evening := t.evenings, Evening{Began: t.now}
	if t.tonight {
		earlier, evening = t.evenings[:len(t.evenings)-1], t.evenings[len(t.evenings)-1]
	}
	for _, s := range people {
		evening.Came = including(evening.Came, s)
	}
	if evening.Games == 0 {
		evening.Winners = nil
	}
	if standings := t.Standings(); t.gameOver() {
		evening.Winners = including(evening.Winners, t.champion)
		evening.Games++
	} else if best := slices.IndexFunc(standings, func(s Standing) bool { return !s.Bot && s.Rounds > 0 }); best >= 0 && evening.Games == 0 {
		evening.Winners = including(nil, &standings[best].Score)
	}
	t.evenings, t.tonight = append(slices.Clone(earlier[max(0, len(earlier)-maxEvenings+1):]), evening), true
}

// lastEvening is the one before this opening, until the first deal.
func (t *Table) lastEvening() *Evening {
	if t.round != nil || len(t.evenings) == 0 {
		return nil
	}
	return &t.evenings[len(t.evenings)-1]
}

// renameIn is evenings with a player under another name or ID.
func renameIn(evenings []Evening, id PlayerID, to Player) []Evening {
	stale := func(a Attendee) bool { return id != "" && a.Player == id && a != Attendee{to.ID, to.Name} }
	if !slices.ContainsFunc(evenings, func(e Evening) bool {
		return slices.ContainsFunc(e.Came, stale) || slices.ContainsFunc(e.Winners, stale)
	}) {
		return evenings
	}
	rename := func(a Attendee) Attendee {
		if stale(a) {
			return Attendee{to.ID, to.Name}
		}
		return a
	}
	return convert(evenings, func(e Evening) Evening {
		e.Came, e.Winners = convert(e.Came, rename), convert(e.Winners, rename)
		return e
	})
}
