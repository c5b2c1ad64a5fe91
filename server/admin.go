package server

import (
	"context"
	"fmt"

	"president/server/internal/admin"
)

func administer(_ context.Context, c *client, args []string) error {
	door := admin.Door{Guard: c.guard, Caller: c.arrival(), Address: c.venue.Address, Input: c.readKeys, Banned: c.games.Banned}
	answer, err := admin.Run(c.games.Admin(), door, args)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c, answer)
	return err
}
