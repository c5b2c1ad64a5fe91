package server

import "president/server/internal/narrate"

// English is an error in words for the host. The game's refusals have none of their own.
func English(err error) string { return narrate.English.Error(err) }
