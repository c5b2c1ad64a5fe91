package board

import (
	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// matchWinner tells who has won a table of a tournament, which is not yet to win the tournament.
func (b *board) matchWinner() message.Message {
	for _, s := range b.Standings {
		if s.Won {
			return message.New("tournament-board.table-won").If(b.inFinal(), "final").Who(message.Person{Name: s.Name, You: s.Name == b.Reader && !s.Bot})
		}
	}
	return message.Message{}
}

func (b *board) inFinal() bool { return b.Tournament.Stage == lobby.FinalStage }

// watchingMatch is the standing of someone who watches a table at which no seat can be had.
func (b *board) watchingMatch() canvas.Line {
	return b.Words.Stress(canvas.Muted, canvas.Strong, message.New("tournament-board.watching").If(b.inFinal(), "final"))
}
