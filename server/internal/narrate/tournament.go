package narrate

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby"
)

// TournamentFormat says how many matches and rounds a tournament has.
func TournamentFormat(f lobby.Format) message.Message {
	return message.New("tournament.format").If(f.Final, "final").Count(f.Matches).With("rounds", message.New("count.rounds").Count(f.Rounds))
}

// TournamentLength is about how long it takes.
func TournamentLength(f lobby.Format) message.Message {
	return message.New("tournament.length").With("time", message.New("count.minutes").Count(int(max(time.Minute, f.Length().Round(time.Minute)).Minutes())))
}

// TournamentStage says how far a tournament has come.
func TournamentStage(b *lobby.TournamentBoard, reader string) message.Message {
	switch b.Stage {
	case lobby.GatherStage:
		return message.New("tournament.gathering").Count(len(b.Standings))
	case lobby.MatchStage:
		return message.New("tournament.match").Int("match", b.Match).Int("matches", b.Format.Matches)
	case lobby.BreakStage:
		return message.New("tournament.break").If(b.FinalNext(), "final").Int("match", b.Match+1).Int("matches", b.Format.Matches)
	case lobby.FinalStage:
		return message.New("tournament.final").With("names", message.And(message.Texts(b.Tables[0].Players)...))
	case lobby.OverStage:
	}
	if b.Winner == "" {
		return message.New("tournament.no-winner")
	}
	return message.New("tournament.won").Who(message.Person{Name: b.Winner, You: b.Winner == reader})
}

// NextSeat says where and with whom the reader sits after a break, or why they have no seat.
// It is zero when there is nothing to tell.
func NextSeat(v *lobby.TournamentView, reader string) message.Message {
	switch {
	case v.Role == lobby.Directs && v.Stage != lobby.OverStage:
		return message.New("tournament.directing")
	case v.Role != lobby.Plays:
	case v.Stage == lobby.BreakStage && v.Seat > 0:
		others := slices.DeleteFunc(slices.Clone(v.Tables[v.Seat-1].Players), func(name string) bool { return name == reader })
		return message.New("tournament.next-seat").If(len(others) == 0, "alone").Int("table", v.Seat).With("names", message.And(message.Texts(others)...))
	case v.FinalNext():
		return message.New("tournament.will-watch")
	case v.Stage == lobby.MatchStage && v.Seat == 0 && v.Match < v.Format.Matches:
		return message.New("tournament.latecomer")
	}
	return message.Message{}
}
