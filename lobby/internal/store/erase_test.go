package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestAStartFinishesAnErasureThatACrashCutShort(t *testing.T) {
	dir, player := t.TempDir(), Key{Kind: Players, Name: "1"}
	holdsName := func() bool {
		database, err := os.ReadFile(filepath.Join(dir, FileName))
		check(t, err)
		log, _ := os.ReadFile(filepath.Join(dir, FileName+walSuffix)) // there is none after a close
		return bytes.Contains(append(database, log...), []byte("Zebedee"))
	}
	s, err := Open(t.Context(), dir)
	check(t, err)
	check(t, s.Save(t.Context(), Batch{Documents: map[Key][]byte{player: bytes.Repeat([]byte("Zebedee "), 2000)}}))
	check(t, writeBatch(t.Context(), s.writer, Batch{Documents: map[Key][]byte{player: nil}, Erased: []Erasure{{Player: 1, Name: "Zebedee"}}}), s.Close())
	if !holdsName() {
		t.Fatal("the commit left nothing to wipe")
	}

	s, err = Open(t.Context(), dir)
	check(t, err)
	defer func() { check(t, s.Close()) }()
	due, err := s.Documents(t.Context(), wipeDue)
	if check(t, err); holdsName() || len(due) > 0 {
		t.Errorf("the name is in the files: %t; wipes still due: %d", holdsName(), len(due))
	}
}
