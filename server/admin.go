package server

import (
	"context"
	"fmt"

	"president/server/internal/admin"
	"president/server/internal/narrate"
)

func administer(ctx context.Context, c *client, args []string) error {
	c.printer = narrate.English // for a refusal too
	door := admin.Door{Guard: c.guard, Caller: c.arrival(), Address: c.venue.Address, Fingerprint: c.venue.Fingerprint, Input: c.readKeys, Banned: c.games.Banned}
	answer, err := admin.Run(c.games.Admin().As(c.arrival()), door, c.adminBackups(ctx), args)
	if err != nil || answer == "" {
		return err
	}
	_, err = fmt.Fprintln(c, answer)
	return err
}
