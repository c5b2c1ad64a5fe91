package admin

import "president/lobby"

// Backups is what the commands need of the server's backups.
type Backups struct {
	Status      func() string
	Send        func() error // writes an archive to the caller
	SendWrapped func() error // writes one inside a second archive, for tar to unpack
}

// send has no answer, which would end up in the archive.
func (b Backups) send(lobby.Admin, string) (string, error) { return "", b.Send() }

func (b Backups) download(lobby.Admin, string) (string, error) { return "", b.SendWrapped() }
