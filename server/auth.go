package server

import (
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// withOpenAuth admits any key, and without a prompt a client that has none. The
// "none" method stays off, or clients would use it and never show their keys.
func withOpenAuth(srv *ssh.Server) error {
	srv.PublicKeyHandler = func(ssh.Context, ssh.PublicKey) bool { return true }
	srv.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
	return nil
}

// provenKey is the fingerprint of the key that the client signed with, or empty
// for a guest. The keys that the handler above sees prove nothing: anyone can
// offer anyone's.
func provenKey(session ssh.Session) string {
	key := session.PublicKey()
	if key == nil {
		return ""
	}
	return gossh.FingerprintSHA256(key)
}
