package backup

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"president/lobby"
	"president/server"
)

// checkReplaceable keeps a slip of the hand from destroying a file that is not a backup.
func checkReplaceable(path string) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file; name the archive itself", path)
	case info.Size() == 0 && filepath.Ext(path) == ".tar": // any other empty file may be a list of keys
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	if !isBackup(file) {
		return fmt.Errorf("%s is not a backup, so it is left alone; choose another name", path)
	}
	return nil
}

// isBackup goes by the names in an archive, so one that is cut short or damaged counts too.
func isBackup(r io.Reader) bool {
	var hasKey, hasDatabase bool
	for archive := tar.NewReader(r); ; {
		header, err := archive.Next()
		switch {
		case err != nil:
			return hasKey && hasDatabase
		case header.Name == server.HostKeyFile:
			hasKey = true
		case header.Name == lobby.DatabaseName:
			hasDatabase = true
		case header.Name != logName:
			return false
		}
	}
}
