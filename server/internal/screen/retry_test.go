package screen

import (
	"context"

	"president/lobby"
)

func (r *rig) LastRound(context.Context) (lobby.LastRound, error) {
	return lobby.LastRound{}, lobby.ErrNoRound
}
