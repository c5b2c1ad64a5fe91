//go:build unix

package backup

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"president/lobby"
	"president/server"
)

func gzipped(t *testing.T, content string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, err := io.WriteString(w, content)
	check(t, err)
	check(t, w.Close())
	return out.String()
}

// zipped takes names and contents in turn.
func zipped(t *testing.T, files ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for ; len(files) > 0; files = files[2:] {
		w, err := archive.Create(files[0])
		check(t, err)
		_, err = io.WriteString(w, files[1])
		check(t, err)
	}
	check(t, archive.Close())
	return out.String()
}

func TestArchivesOfOrdinaryToolsAreRestored(t *testing.T) {
	const keyName, dbName = server.HostKeyFile, lobby.DatabaseName
	key, db := released(t)
	plain := plainTar(t, keyName, key, dbName, db)
	var global strings.Builder
	w := tar.NewWriter(&global)
	check(t, w.WriteHeader(&tar.Header{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": "x"}}))
	check(t, w.Flush())

	for kind, archive := range map[string]string{
		"dot":        plainTar(t, "./", "", "./"+keyName, key, "./"+dbName, db),
		"absolute":   plainTar(t, "/var/lib/president/"+keyName, key, "/var/lib/president/"+dbName, db),
		"macOS":      plainTar(t, "b/", "", "b/.DS_Store", "x", "b/._"+keyName, "x", "b/"+keyName, key, "b/._"+dbName, "x", "b/"+dbName, db),
		"pax":        global.String() + plain,
		"gzip":       gzipped(t, plain),
		"zip":        zipped(t, "b/", "", "b/"+keyName, key, "b/"+dbName, db, "__MACOSX/b/._"+dbName, "x"),
		"zipped tar": zipped(t, "president.tar", plain, "__MACOSX/._president.tar", "x"),
		"data folder": plainTar(t, "d/backups/a.tar", "x", "d/replaced-1/"+dbName, "x", "d/replaced-2/"+logName, "x",
			"d/"+keyName, key, "d/president.lock", "", "d/"+dbName, db, "d/replaced-3/"+keyName, "x"),
	} {
		data := t.TempDir()
		if _, err := Restore(t.Context(), strings.NewReader(archive), data); err != nil {
			t.Errorf("%s: %v", kind, err)
		} else if read(t, data, keyName) != key || read(t, data, dbName) != db {
			t.Errorf("%s: the folder's files are not the archive's", kind)
		}
	}

	packed := gzipped(t, plain)
	for cause, archive := range map[string]string{
		"another in":     plainTar(t, "a/"+keyName, key, "b/"+dbName, db),
		"2 tar archives": zipped(t, "a.tar", plain, "b.tar", plain),
		"is damaged":     packed[:len(packed)-8] + "12345678",
		"cut short":      packed[:len(packed)/2],
	} {
		if _, err := Restore(t.Context(), strings.NewReader(archive), t.TempDir()); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
