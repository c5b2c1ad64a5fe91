package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"president/lobby/durable"
)

// HostKeyFile is the host key's file in the data folder.
const HostKeyFile = "host_ed25519"

// ErrDamagedHostKey says that the host key's file holds no usable key.
var ErrDamagedHostKey = errors.New("the host key is damaged")

// HostKey is what players' SSH clients know the server by.
type HostKey struct{ signer gossh.Signer }

// LoadHostKey reads the key that is kept in dir. The first time, it makes both,
// private to the user. It never replaces a key, as that alarms every client.
func LoadHostKey(dir string) (HostKey, error) {
	path := filepath.Join(dir, HostKeyFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeHostKey(path)
	}
	if err != nil {
		return HostKey{}, err
	}
	signer, err := gossh.ParsePrivateKey(text)
	if err != nil {
		return HostKey{}, fmt.Errorf("%w: %s (%w)", ErrDamagedHostKey, path, err)
	}
	return HostKey{signer}, nil
}

// Fingerprint is the key as ssh shows it on a first connection.
func (k HostKey) Fingerprint() string { return gossh.FingerprintSHA256(k.signer.PublicKey()) }

func withHostKey(k HostKey) ssh.Option {
	return func(srv *ssh.Server) error {
		srv.AddHostKey(k.signer)
		return nil
	}
}

func makeHostKey(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(key, "president")
	if err != nil {
		return nil, err
	}
	text := pem.EncodeToMemory(block)
	return text, writePrivate(path, text)
}

// writePrivate makes a file that only the user can read. After a power cut it is
// there whole or not at all.
func writePrivate(path string, data []byte) error {
	dir, name := filepath.Split(path)
	dir = filepath.Clean(dir)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, name+".*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // gone already, if all went well
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return durable.Rename(draft.Name(), path)
}
