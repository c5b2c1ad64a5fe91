package store

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// obeyPermissions subjects a test that root runs to the modes of its files. The change
// is to the test's thread alone, so it reaches no other goroutine.
func obeyPermissions(t *testing.T, dir string) {
	t.Helper()
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	files, err := filepath.Glob(filepath.Join(dir, "*"))
	check(t, err)
	for _, path := range append(files, dir, filepath.Dir(dir)) {
		check(t, os.Chown(path, nobody, -1))
	}
	runtime.LockOSThread() // never unlocked, so the thread ends with the test
	check(t, syscall.Setfsuid(nobody))
	t.Cleanup(func() { check(t, syscall.Setfsuid(0)) })
}

func TestPermissionsAreNotDamage(t *testing.T) {
	for name, tc := range map[string]struct {
		file string
		mode os.FileMode
	}{
		"a read-only folder":   {".", 0o500},
		"a read-only database": {FileName, 0o400},
		"an unreadable -wal":   {FileName + walSuffix, 0},
		"a read-only -wal":     {FileName + walSuffix, 0o400},
		"an unreadable -shm":   {FileName + shmSuffix, 0},
	} {
		t.Run(name, func(t *testing.T) {
			dir, _ := stoppedFolder(t)
			path := filepath.Join(dir, tc.file)
			if _, err := os.Stat(path); err != nil {
				check(t, os.WriteFile(path, nil, 0o600))
			}
			obeyPermissions(t, dir)
			check(t, os.Chmod(path, tc.mode))
			defer func() { check(t, os.Chmod(path, 0o700)) }()

			_, err := Open(t.Context(), dir)
			wantObstacle(t, err, forbidden)
		})
	}
}
