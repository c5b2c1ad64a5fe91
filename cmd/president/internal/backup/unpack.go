package backup

import (
	"archive/tar"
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

const maxHostKey = 64 << 10 // bytes

// unpack puts an archive's files in an empty folder, and checks that a server can start on them.
func unpack(ctx context.Context, r io.Reader, dir string) error {
	var found []string
	for archive := tar.NewReader(r); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return unreadable(err, len(found) > 0)
		}
		name := path.Clean(header.Name)
		if err := checkEntry(header, name, found); err != nil {
			return err
		}
		if err := unpackFile(archive, header, filepath.Join(dir, name)); err != nil {
			return unreadable(err, true)
		}
		found = append(found, name)
	}
	for _, name := range []string{server.HostKeyFile, lobby.DatabaseName} {
		if !slices.Contains(found, name) {
			return fmt.Errorf("it holds no %s", name)
		}
	}
	if _, err := server.LoadHostKey(dir); errors.Is(err, server.ErrDamagedHostKey) {
		return server.ErrDamagedHostKey // without the draft's path
	} else if err != nil {
		return err
	}
	return lobby.VerifyDatabase(ctx, filepath.Join(dir, lobby.DatabaseName))
}

func checkEntry(header *tar.Header, name string, found []string) error {
	switch {
	case header.Typeflag != tar.TypeReg || !slices.Contains([]string{server.HostKeyFile, lobby.DatabaseName, logName}, name):
		return fmt.Errorf("it holds %.80q, which is no part of a backup", header.Name)
	case slices.Contains(found, name):
		return fmt.Errorf("it holds %s twice", name)
	case name == server.HostKeyFile && header.Size > maxHostKey:
		return server.ErrDamagedHostKey
	}
	return nil
}

// unpackFile checks the file's sum if it has one. Those of the first release have none.
func unpackFile(archive io.Reader, header *tar.Header, file string) error {
	sum := sha256.New()
	err := create(file, func(w io.Writer) error {
		_, err := io.Copy(io.MultiWriter(w, sum), archive)
		return err
	})
	want, has := strings.CutPrefix(header.PAXRecords[sumRecord], sumPrefix)
	if err == nil && has && want != fmt.Sprintf("%x", sum.Sum(nil)) {
		return fmt.Errorf("%s is damaged: its checksum is wrong", filepath.Base(file))
	}
	return err
}

func unreadable(err error, begun bool) error {
	switch {
	case errors.As(err, new(*os.PathError)):
		return err
	case !begun:
		return errors.New("it is not a tar archive; a compressed one must be uncompressed first")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("it is cut short")
	case errors.Is(err, tar.ErrHeader):
		return errors.New("it is damaged")
	}
	return err
}
