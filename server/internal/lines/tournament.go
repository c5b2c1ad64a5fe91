package lines

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// leadersTold is how many of the standings are read out unasked.
const leadersTold = 3

func (g *game) openTournament(c protocol.Command) error {
	format, err := lobby.UsualFormat(g.view.Defaults).Parse(c.Args)
	if err != nil {
		return err
	}
	return g.player.Do(lobby.OpenTournament{Format: format})
}

// atBoard is the state of someone in a tournament who is at none of its tables.
type atBoard struct {
	protocol.State
	Host   string `json:"host"`
	Paused bool   `json:"paused"`
	MsLeft *int64 `json:"ms_left"`
}

func tournamentOf(v *lobby.TournamentView) *protocol.Tournament {
	t := &protocol.Tournament{Code: v.Code, Stage: string(v.Stage), Match: v.Match, Matches: v.Format.Matches}
	if v.Winner != "" {
		t.Winner = &v.Winner
	}
	return t
}

func newAtBoard(state protocol.State, v *lobby.TournamentView) atBoard {
	state.Phase = "tournament"
	s := atBoard{State: state, Host: v.Host, Paused: v.PausedBy != ""}
	if !v.BreakEnds.IsZero() {
		s.MsLeft = new(max(0, time.Until(v.BreakEnds).Milliseconds()))
	}
	return s
}

// followTournament tells what has changed in the listener's tournament.
func (n *narrator) followTournament(now *lobby.TournamentView) {
	was := n.tournament
	switch n.tournament = now; {
	case now == nil && was != nil && was.Match > 0 && was.Stage != lobby.OverStage && was.Role != lobby.Watches:
		n.say(message.New("text-tournament.left").Text("code", string(was.Code)))
	case now == nil:
	case was == nil || was.Code != now.Code || was.Format != now.Format:
		n.describeTournament()
	case was.Stage != now.Stage || was.Match != now.Match:
		n.describeStage()
	case now.Stage == lobby.GatherStage && len(was.Standings) != len(now.Standings):
		n.say(narrate.TournamentStage(now.TournamentBoard, n.name))
	case now.Stage == lobby.MatchStage && was.At > 0 && now.At == 0:
		n.describeTables()
	case n.printer.Text(narrate.NextSeat(was, n.name)) != n.printer.Text(narrate.NextSeat(now, n.name)):
		n.say(narrate.NextSeat(now, n.name))
	}
}

func (n *narrator) describeTournament() {
	v := n.tournament
	n.say(withCode(message.New("text-tournament.name"), v.Code).With("rules", listedSetup(v.Format.Setup)))
	n.say(message.Sentences(narrate.TournamentFormat(v.Format), narrate.TournamentLength(v.Format)))
	if v.Stage == lobby.GatherStage && v.Hosting {
		n.invitation()
	}
	n.describeStage()
}

func (n *narrator) describeStage() {
	v := n.tournament
	n.say(narrate.TournamentStage(v.TournamentBoard, n.name))
	if v.Stage == lobby.BreakStage || v.Winner != "" {
		own := slices.IndexFunc(v.Standings, func(s lobby.TournamentStanding) bool { return s.Name == n.name })
		for i := range v.Standings {
			if i < leadersTold || i == own {
				n.tournamentRow(v.TournamentBoard, i)
			}
		}
	}
	n.say(narrate.NextSeat(v, n.name))
	switch {
	case v.Stage == lobby.GatherStage:
		n.say(message.New("text-tournament.start").Who(n.person(v.Host)))
	case v.Stage == lobby.BreakStage && v.Seat > 0:
		n.say(message.New("text-tournament.ready"))
	case v.Stage == lobby.MatchStage && v.At == 0:
		n.describeTables()
	case v.Stage == lobby.OverStage:
		n.say(message.New("text-tournament.over"))
	}
}

// describeTables lists those of the match that are still playing.
func (n *narrator) describeTables() {
	v, listed := n.tournament, 0
	for i, t := range v.Tables {
		if !t.Done && listed < maxListed {
			listed++
			m := message.New("text-tournament.table").Int("table", i+1).With("names", message.And(message.Texts(t.Players)...))
			n.say(m.Int("round", min(t.Rounds+1, v.Format.Rounds)).Int("rounds", v.Format.Rounds))
		}
	}
	n.say(message.New("text-tournament.waiting"))
}

func (n *narrator) tournamentRow(b *lobby.TournamentBoard, i int) {
	s := b.Standings[i]
	name := n.standingName(table.Standing{Score: table.Score{Name: s.Name}, Where: table.InSeat})
	if s.Gone {
		name = message.New("seat-fact.name-gone").With("name", name)
	}
	m := message.New("text-tournament.row").If(s.Finalist, "final").Int("number", i+1).With("name", name)
	n.say(m.With("points", points(s.Points)).Int("final", s.FinalPoints))
}

func (n *narrator) listTournaments(open []*lobby.TournamentBoard) {
	for _, b := range open {
		n.say(message.Sentences(withCode(message.New("text-tournament.name"), b.Code).With("rules", listedSetup(b.Format.Setup)), narrate.TournamentStage(b, n.name)))
	}
}

func (n *narrator) pastTournaments(g *game, _ protocol.Command) error {
	past := g.player.Reader().PastTournaments()
	for _, b := range past {
		m := message.New("text-tournament.past").Text("date", b.Opened.Local().Format(time.DateOnly)).Text("code", string(b.Code))
		n.say(message.Sentences(m.Count(len(b.Standings)), narrate.TournamentStage(b, n.name)))
	}
	if len(past) == 0 {
		n.say(message.New("tournament.none-past"))
	}
	return nil
}
