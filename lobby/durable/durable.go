// Package durable makes changes to a folder survive a power cut.
package durable

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// Rename is [os.Rename], and returns once the new name is on the disk.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(to))
}

// SyncFolder returns once the names in dir are on the disk. Syncing a file does not save its name.
func SyncFolder(dir string) error {
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()                      // only read
	if err := folder.Sync(); !errors.Is(err, syscall.EINVAL) { // nor can some network file systems
		return err
	}
	return nil
}
