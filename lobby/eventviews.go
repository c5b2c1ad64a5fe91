package lobby

import (
	"slices"

	"president/lobby/internal/tournament"
	"president/table"
)

type (
	// Format is what a tournament's host chooses.
	Format = tournament.Format
	// Stage is how far a tournament has come.
	Stage = tournament.Stage
	// Role is what someone does in a tournament.
	Role = tournament.Role
	// TournamentBoard is what everyone may know of a tournament.
	TournamentBoard = tournament.Board
	// TournamentStanding is one row of its standings.
	TournamentStanding = tournament.Standing
)

// A tournament's stages, and the roles in it.
const (
	GatherStage = tournament.Gather
	MatchStage  = tournament.Match
	BreakStage  = tournament.Break
	FinalStage  = tournament.Final
	OverStage   = tournament.Over

	Plays   = tournament.Plays
	Directs = tournament.Directs
	Watches = tournament.Watches
)

// listedPast is how many past tournaments are listed.
const listedPast = 20

// UsualFormat is that of a tournament for which nothing was chosen.
func UsualFormat(defaults table.Setup) Format { return tournament.Usual(defaults) }

// TournamentView is what one member may know of a tournament. Tables are numbered from 1.
type TournamentView struct {
	*TournamentBoard // shared: do not write to it
	Role             Role
	Hosting          bool
	Seat             int // the table where they play in this match, or in a break in the next; else 0
	At               int // the table that they see; else 0
}

func (e *event) currentBoard() *TournamentBoard {
	if e.board == nil {
		e.board = e.Board()
	}
	return e.board
}

func (e *event) viewFor(id table.PlayerID) *TournamentView {
	return &TournamentView{TournamentBoard: e.currentBoard(), Role: e.RoleOf(id), Hosting: e.Host == id, Seat: e.TableOf(id) + 1}
}

// openTo is the tournaments that are not over, and are public or have had the player.
func (es events) openTo(id table.PlayerID) (boards []*TournamentBoard) {
	for _, e := range es.unfinished() {
		if !e.Format.Setup.Private || e.Had(id) {
			boards = append(boards, e.currentBoard())
		}
	}
	return boards
}

// PastTournaments is the latest that were public or that the reader played in, newest first.
func (r Reader) PastTournaments() (boards []*TournamentBoard) {
	r.lobby.locked(func() {
		me := r.who()
		for _, e := range slices.Backward(r.lobby.events.byAge()) {
			if e.Stage == tournament.Over && e.Match > 0 && len(boards) < listedPast && (!e.Format.Setup.Private || me != nil && e.Had(me.TableID())) {
				boards = append(boards, e.currentBoard())
			}
		}
	})
	return boards
}

// standings is a tournament's in the form of a table's.
func (e *event) standings() Standings {
	board := e.currentBoard()
	s := Standings{Tournament: board}
	for i, row := range board.Standings {
		score := table.Score{Name: row.Name, Points: row.Points, Evening: row.Points, Total: row.Points, Rounds: row.Rounds, Firsts: row.Firsts, Away: row.Away}
		s.Rows = append(s.Rows, table.Standing{Score: score, Where: table.InSeat, Won: i == 0 && board.Winner != ""})
	}
	return s
}
