package backup

import (
	"archive/tar"
	"archive/zip"
	"compress/bzip2"
	"compress/flate"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"president/lobby"
	"president/server"
)

// The most bytes that the host key and any other file may have.
const (
	maxHostKey = 64 << 10
	maxFile    = 32 << 30
)

// wrappedName is the draft of a backup that is itself a file in the archive.
const wrappedName = "wrapped.tar"

// unpack puts a backup's files in an empty folder, and checks that a server can start on them.
func unpack(ctx context.Context, r io.Reader, dir string) error {
	u := &unpacker{dir: dir}
	err := eachFile(r, dir, u.take)
	if err == nil && len(u.found) == 0 {
		err = u.unwrap()
	}
	if err != nil {
		return unreadable(err)
	}
	if u.rival != "" {
		return fmt.Errorf("it holds one backup in %.80q and another in %.80q; make an archive of one", u.folder, u.rival)
	}
	for _, name := range []string{server.HostKeyFile, lobby.DatabaseName} {
		if !slices.Contains(u.found, name) {
			return fmt.Errorf("it holds no %s", name)
		}
	}
	if info, err := os.Stat(filepath.Join(dir, server.HostKeyFile)); err == nil && info.Size() > maxHostKey {
		return server.ErrDamagedHostKey
	}
	if _, err := server.LoadHostKey(dir); errors.Is(err, server.ErrDamagedHostKey) {
		return server.ErrDamagedHostKey // without the draft's path
	} else if err != nil {
		return err
	}
	return lobby.VerifyDatabase(ctx, filepath.Join(dir, lobby.DatabaseName))
}

// unpacker takes a backup's files from the archive's topmost folder that has any, and
// passes over all else. An archive of a whole data folder can have older ones further down.
type unpacker struct {
	dir           string
	folder, rival string // in the archive; the rival has a backup's files at the same depth
	found         []string
	tars          int // met before any of a backup's files
}

func (u *unpacker) take(e entry) error {
	whole := path.Clean(strings.TrimLeft(strings.ReplaceAll(e.name, `\`, "/"), "/"))
	folder, name := path.Split(whole)
	switch deeper := strings.Count(folder, "/") - strings.Count(u.folder, "/"); {
	case strings.HasPrefix(whole, "../"):
		return fmt.Errorf("it holds %.80q, which is no part of a backup", e.name)
	case path.Ext(name) == ".tar" && !strings.HasPrefix(name, "._") && len(u.found) == 0:
		if u.tars++; u.tars > 1 {
			return nil
		}
		return u.write(e, wrappedName)
	case !slices.Contains([]string{server.HostKeyFile, lobby.DatabaseName, logName}, name):
		return nil
	case len(u.found) == 0 || deeper < 0:
		for _, old := range within(u.dir, u.found) {
			if err := os.Remove(old); err != nil {
				return err
			}
		}
		u.folder, u.rival, u.found = folder, "", nil
	case deeper > 0:
		return nil
	case folder != u.folder:
		u.rival = folder
		return nil
	case slices.Contains(u.found, name):
		return fmt.Errorf("it holds %s twice", name)
	}
	u.found = append(u.found, name)
	return u.write(e, name)
}

// unwrap unpacks a backup that has been put whole into a zip file or another archive.
func (u *unpacker) unwrap() error {
	switch {
	case u.tars == 0:
		return nil
	case u.tars > 1:
		return fmt.Errorf("it holds %d tar archives; unpack it, and name the one to restore", u.tars)
	}
	file, err := os.Open(filepath.Join(u.dir, wrappedName))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	return eachInTar(file, u.take)
}

// write checks the file's sum if it has one. Those of the first release have none.
func (u *unpacker) write(e entry, name string) error {
	sum := sha256.New()
	err := create(filepath.Join(u.dir, name), func(w io.Writer) error { return copyAll(io.MultiWriter(w, sum), e.content) })
	if err == nil && e.sum != "" && e.sum != fmt.Sprintf("%x", sum.Sum(nil)) {
		return fmt.Errorf("%s is damaged: its checksum is wrong", name)
	}
	return err
}

func copyAll(w io.Writer, r io.Reader) error {
	n, err := io.Copy(w, io.LimitReader(r, maxFile+1))
	if n > maxFile {
		return fmt.Errorf("it holds a file of more than %d GB, which is the limit", maxFile>>30)
	}
	return err
}

func unreadable(err error) error {
	is := func(cause error) bool { return errors.Is(err, cause) }
	switch {
	case is(io.ErrUnexpectedEOF):
		return errors.New("it is cut short")
	case slices.ContainsFunc([]error{tar.ErrHeader, gzip.ErrHeader, gzip.ErrChecksum, zip.ErrFormat, zip.ErrChecksum}, is),
		errors.As(err, new(flate.CorruptInputError)), errors.As(err, new(bzip2.StructuralError)):
		return errors.New("it is damaged")
	}
	return err
}
