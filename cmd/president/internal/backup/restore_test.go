//go:build unix

package backup

import (
	"archive/tar"
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"president/lobby"
	"president/server"
)

func read(t *testing.T, dir, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, name))
	check(t, err)
	return string(content)
}

// released is the files of a backup that the first release made.
func released(t *testing.T) (key, database string) {
	const dir = "../../../../server/internal/release/testdata/release-1/host/data"
	return read(t, dir, server.HostKeyFile), read(t, dir, lobby.DatabaseName)
}

// plainTar has no checksums, like the first release's archives. It takes names and contents in turn.
func plainTar(t *testing.T, files ...string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for ; len(files) > 0; files = files[2:] {
		check(t, archive.WriteHeader(&tar.Header{Name: files[0], Mode: 0o644, Size: int64(len(files[1]))}))
		_, err := archive.Write([]byte(files[1]))
		check(t, err)
	}
	check(t, archive.Close())
	return out.String()
}

func TestABadArchiveChangesNothing(t *testing.T) {
	const keyName, dbName = server.HostKeyFile, lobby.DatabaseName
	key, db := released(t)
	from := t.TempDir()
	put(t, from, keyName, key)
	var whole strings.Builder
	put(t, from, dbName, db)
	check(t, Source{Data: from}.write(&whole, filepath.Join(from, dbName)))
	newer := db[:60] + string(binary.BigEndian.AppendUint32(nil, 1000)) + db[64:]

	for cause, archive := range map[string]string{
		"holds no host_ed25519":   "",
		"not a tar archive":       db,
		"cut short":               whole.String()[:whole.Len()/2],
		"checksum is wrong":       strings.Replace(whole.String(), "SQLite format 3", "SQLite format 4", 1),
		"holds no president.db":   plainTar(t, keyName, key),
		"host key is damaged":     plainTar(t, keyName, key[:99], dbName, db),
		"database is damaged":     plainTar(t, keyName, key, dbName, db[:len(db)/2]),
		"not one of President's":  plainTar(t, keyName, key, dbName, ""),
		"newer release":           plainTar(t, keyName, key, dbName, newer),
		"twice":                   plainTar(t, keyName, key, dbName, db, dbName, db),
		`"../notes", which is no`: plainTar(t, keyName, key, dbName, db, "../notes", "x"),
	} {
		data := t.TempDir()
		put(t, data, dbName, "before")
		for _, dir := range []string{data, filepath.Join(data, "new")} {
			if _, err := Restore(t.Context(), strings.NewReader(archive), dir); !strings.Contains(fmt.Sprint(err), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
		if wantFiles(t, data, dbName); read(t, data, dbName) != "before" {
			t.Errorf("%s: the database has changed", cause)
		}
	}
}

func TestARestoreKeepsWhatItReplacesAndServesTheFoldersOwner(t *testing.T) {
	key, db := released(t)
	data, owner := t.TempDir(), os.Geteuid()
	if owner == 0 {
		owner = 4321
		check(t, os.Chown(data, owner, owner))
	}
	old := []string{server.HostKeyFile, lobby.DatabaseName, logName, indexName}
	for _, name := range old {
		put(t, data, name, "old "+name)
	}
	done, err := Restore(t.Context(), strings.NewReader(plainTar(t, server.HostKeyFile, key, lobby.DatabaseName, db, logName, "")), data)
	check(t, err)
	kept := done.Kept
	if done.NotCarried == nil {
		t.Error("it does not say that the old database could not be read")
	}

	for _, name := range old {
		if got := read(t, kept, name); got != "old "+name {
			t.Errorf("kept %.40q as %s", got, name)
		}
	}
	if read(t, data, server.HostKeyFile) != key || read(t, data, lobby.DatabaseName) != db || read(t, data, logName) != "" {
		t.Error("the folder's files are not the archive's")
	}
	now := []string{server.HostKeyFile, lobby.DatabaseName, logName, "president.lock", filepath.Base(kept)}
	wantFiles(t, data, now...)
	for _, path := range within(data, now) {
		info, err := os.Stat(path)
		check(t, err)
		if uid := int(info.Sys().(*syscall.Stat_t).Uid); uid != owner || info.Mode()&0o077 != 0 {
			t.Errorf("%s is %v and belongs to %d, want it private to %d", path, info.Mode(), uid, owner)
		}
	}
}
