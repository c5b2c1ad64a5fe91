package server

import "president/server/internal/access"

// Keys is the keys that the host's files let in and that have not expired. Each is a
// line for people to read: its fingerprint, its comment and any terms.
type Keys struct{ Allowed, Admins []string }

// CheckFiles reads the host's files as [New] does, with the same warnings and errors.
// It needs only the paths and the log of config.
func CheckFiles(config Config) (Keys, error) {
	allowed, admins, err := access.Describe(config.files(), config.Log)
	return Keys{Allowed: allowed, Admins: admins}, err
}

func (c Config) files() access.Files {
	return access.Files{Allow: c.AllowFile, Admins: c.AdminsFile, Password: c.PasswordFile}
}
