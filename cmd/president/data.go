package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"president/cmd/president/internal/backup"
	"president/lobby"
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

// checkDataFolder refuses a used folder that has lost its database or its host key, as a
// start would make new ones in their place. It changes nothing.
func checkDataFolder(data string) error {
	database, latest := lobby.LookForDatabase(context.Background(), data), backup.Latest(data)
	// A folder that an earlier release used has only its backups to show for it.
	if database == lobby.DatabaseLost || database == lobby.DatabaseNeverMade && latest != "" {
		return fmt.Errorf("%s is missing or empty, though its folder has been used; put it back, or run: president restore %s --data %s; to start afresh, move all that the folder holds elsewhere",
			filepath.Join(data, lobby.DatabaseName), cmp.Or(latest, "BACKUP"), data)
	}
	// A first start makes the key before the database.
	key := filepath.Join(data, server.HostKeyFile)
	if _, err := os.Stat(key); errors.Is(err, fs.ErrNotExist) && database == lobby.DatabasePresent {
		return fmt.Errorf("the host key %s is missing, though its folder has been used; %s", key, hostKeyCure(data))
	}
	return nil
}

func hostKeyCure(data string) string {
	return fmt.Sprintf(`as the server's user, restore it with: tar -xf %s -C %s %s; or make a new one, of which every player's ssh will warn, with: ssh-keygen -t ed25519 -N "" -f %s`,
		cmp.Or(backup.Latest(data), "BACKUP"), data, server.HostKeyFile, filepath.Join(data, server.HostKeyFile))
}

// loadHostKey also makes the data folder, the first time.
func loadHostKey(dir string) (server.HostKey, error) {
	key, err := server.LoadHostKey(dir)
	switch {
	case errors.Is(err, server.ErrDamagedHostKey):
		return key, fmt.Errorf("%w; delete it, and %s", err, hostKeyCure(dir))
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
