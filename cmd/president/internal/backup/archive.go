// Package backup writes a data folder's archives, on demand and by the clock, and restores them.
package backup

import (
	"archive/tar"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"president/lobby"
	"president/lobby/durable"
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

// Save puts a whole archive in file, or leaves it as it was. It replaces nothing but a backup.
// With a [lobby.IncompleteCopyError], the archive has been saved all the same.
func (s Source) Save(ctx context.Context, file string) error {
	if err := checkReplaceable(file); err != nil {
		return err
	}
	// Beside the file, so that it can be renamed.
	return s.withDraft(ctx, filepath.Dir(file), ".president-backup-", func(draft string, incomplete error) error {
		return cmp.Or(durable.Rename(draft, file), incomplete)
	})
}

// withDraft makes an archive in a new folder in dir, which only the user can enter, and
// removes it after use. incomplete is nil, or what the archive lacks.
func (s Source) withDraft(ctx context.Context, dir, prefix string, use func(draft string, incomplete error) error) error {
	drafts, err := os.MkdirTemp(dir, prefix)
	if err != nil {
		return fmt.Errorf("cannot write a backup in %s: %w", dir, err)
	}
	defer func() { _ = os.RemoveAll(drafts) }() // the archive is whole either way

	draft, database := filepath.Join(drafts, "archive"), filepath.Join(drafts, "database")
	copyErr := s.CopyDatabase(ctx, database)
	if copyErr != nil && !errors.As(copyErr, new(lobby.IncompleteCopyError)) {
		return copyErr
	}
	if err := create(draft, func(w io.Writer) error { return s.write(w, database) }); err != nil {
		return err
	}
	return use(draft, copyErr)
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

// write makes an archive that plain tar can restore too.
func (s Source) write(w io.Writer, database string) error {
	hostKey := filepath.Join(s.Data, server.HostKeyFile)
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
