package server

import (
	"context"
	"fmt"

	"president/server/internal/admin"
)

func administer(_ context.Context, c *client, args []string) error {
	answer, err := admin.Run(c.games.Admin(), args)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c, answer)
	return err
}
