package narrate

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// Round names the round on show: "round 7", or in a game of so many "round 2 of 3".
func (p *Printer) Round(v *table.View) string {
	if v.GameLength > 0 {
		return p.Text(message.New("game-end.round-of").Int("round", v.GameRound).Count(v.GameLength))
	}
	return p.Text(message.New("game-end.round").Int("round", v.Rounds))
}

// Finish tells how a round ended. Long is a headline. Spoken lists the places, or briefly has
// the reader's own. Points are by seat, or nil if there are none to tell.
func (c Cast) Finish(round int, finish []engine.Seat, points []int) Words {
	p := c.Printer
	over := message.New("game-end.round-over").Int("round", round)
	headline, spoken := over, []string{p.Text(over.In("spoken"))}
	for i, seat := range finish {
		m := message.New("game-end.place")
		if points != nil {
			m = message.New("game-end.place-points").With("points", pointsOf(points[seat]))
		}
		spoken = append(spoken, p.Text(m.Who(c.Person(seat)).Text("title", c.title(engine.Rank(i)))))
	}
	if i := slices.Index(finish, c.You); i >= 0 {
		headline = message.New("game-end.own-place").With("place", message.Ordinal(i+1)).Text("title", c.title(engine.Rank(i)))
		if p.brief {
			spoken = []string{p.Text(message.Sentences(over.In("spoken"), headline.In("spoken")))}
		}
	}
	return Words{Long: Plain.text(p.Text(headline)), Spoken: strings.Join(spoken, "\n")}
}

func pointsOf(n int) message.Message { return message.New("count.points").Count(n) }

// Win tells who won a game: Long, Short and Spoken.
func (c Cast) Win(winner engine.Seat, points int) Words {
	return c.Printer.victory(c.Person(winner), points)
}

// Champion tells a reader, by name, who won the game that is over: Long and Short.
// The winner need not have a seat any more.
func (p *Printer) Champion(v *table.View, reader string) Words {
	for _, s := range v.Standings {
		if s.Won {
			return p.victory(message.Person{Name: s.Name, You: s.Name == reader && !s.Bot}, s.Points)
		}
	}
	over := Plain.text(p.Key("game-end.over"))
	return Words{Long: over, Short: over}
}

func (p *Printer) victory(who message.Person, points int) Words {
	m := message.New("game-end.won").Who(who).With("points", pointsOf(points))
	return Words{Long: Plain.text(p.Text(m)), Short: Plain.text(p.Text(Short(m))), Spoken: p.Text(m.In("spoken"))}
}

// Next tells how the game goes on after the results on show, unless it has no end.
func (p *Printer) Next(v *table.View) Line {
	var m message.Message
	switch left := v.GameLength - v.GameRound; {
	case v.GameOver:
		m = message.New("game-end.new-game")
	case left > 0:
		m = message.New("game-end.to-go").Count(left)
	case v.Rules.Target > 0:
		m = message.New("game-end.target").With("points", pointsOf(v.Rules.Target))
	}
	return p.Line(m, Muted, Muted)
}
