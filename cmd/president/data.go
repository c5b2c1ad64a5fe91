package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"president/server"
)

// dataFolder is the folder that the host named, or else the user's own.
func dataFolder(named string) (string, error) {
	if named != "" {
		return named, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data", err)
	}
	return filepath.Join(base, "president"), nil
}

// loadHostKey also makes the data folder, the first time.
func loadHostKey(dir string) (server.HostKey, error) {
	key, err := server.LoadHostKey(dir)
	switch {
	case errors.Is(err, server.ErrDamagedHostKey):
		return key, fmt.Errorf("%w; restore it, or delete it to get a new one", err)
	case err != nil:
		return key, unusableFolder(err)
	}
	return key, nil
}

func unusableFolder(cause error) error {
	return fmt.Errorf("cannot use the data folder (%w); name one that you can write to with --data", cause)
}

// userDataDir is where programs keep a user's data. Package os knows only the
// folder for settings, which is the same one on macOS and Windows.
func userDataDir() (string, error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
