// Package backup writes a data folder's archives, on demand and by the clock, and restores them.
package backup

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"president/internal/durable"
	"president/lobby"
	"president/server"
)

// The files that SQLite keeps beside the database.
const (
	logName   = lobby.DatabaseName + "-wal"
	indexName = lobby.DatabaseName + "-shm"
)

// A file's checksum is in its comment, which is the one record that tar skips without a warning.
const (
	sumRecord = "comment"
	sumPrefix = "sha256:"
)

// Source is what an archive is made of.
type Source struct {
	Data         string // the folder with the host key
	CopyDatabase func(ctx context.Context, file string) error
}

// Save replaces file with a whole archive, or leaves it as it was.
func (s Source) Save(ctx context.Context, file string) error {
	return s.save(ctx, file, ".president-backup-")
}

func (s Source) save(ctx context.Context, file, draftsPrefix string) error {
	// Beside the file, so that it can be renamed. Only the user can enter it.
	drafts, err := os.MkdirTemp(filepath.Dir(file), draftsPrefix)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	defer func() { _ = os.RemoveAll(drafts) }() // the archive is whole either way

	draft := filepath.Join(drafts, "archive")
	if err := create(draft, func(w io.Writer) error { return s.write(ctx, w, drafts) }); err != nil {
		return err
	}
	return durable.Rename(draft, file)
}

// create makes a private file, and sees it onto the disk.
func create(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// write makes an archive that plain tar can restore too. It needs room in drafts for the database.
func (s Source) write(ctx context.Context, w io.Writer, drafts string) error {
	hostKey, database := filepath.Join(s.Data, server.HostKeyFile), filepath.Join(drafts, "database")
	if err := s.CopyDatabase(ctx, database); err != nil {
		return err
	}
	// Everything is given the key's owner, so that root unpacks it for the server's user.
	info, err := os.Stat(hostKey)
	if err != nil {
		return err
	}
	header, err := tar.FileInfoHeader(info, "")
	if err != nil {
		return err
	}
	header.Mode, header.ModTime = 0o600, time.Now().Truncate(time.Second)

	archive := tar.NewWriter(w)
	if err := addFile(archive, *header, server.HostKeyFile, hostKey); err != nil {
		return err
	}
	if err := addFile(archive, *header, lobby.DatabaseName, database); err != nil {
		return err
	}
	// An empty log replaces one that a crash left, which SQLite would apply to the wrong database.
	header.Name, header.Size = logName, 0
	if err := archive.WriteHeader(header); err != nil {
		return err
	}
	return archive.Close()
}

func addFile(archive *tar.Writer, header tar.Header, name, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	sum := sha256.New()
	if header.Size, err = io.Copy(sum, file); err != nil {
		return err
	}
	header.Name, header.PAXRecords = name, map[string]string{sumRecord: fmt.Sprintf("%s%x", sumPrefix, sum.Sum(nil))}
	if err := archive.WriteHeader(&header); err != nil {
		return err
	}
	_, err = io.Copy(archive, io.NewSectionReader(file, 0, header.Size))
	return err
}
