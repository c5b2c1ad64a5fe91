package server

import (
	"context"
	"errors"
	"fmt"

	"president/server/internal/admin"
)

func administer(_ context.Context, c *client, args []string) error {
	answer, err := admin.Run(c.games.Admin(), args)
	if wrong, ok := errors.AsType[admin.UsageError](err); ok {
		return usageError(wrong)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c, answer)
	return err
}
