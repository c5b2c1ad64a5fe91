// Package endings is when admissions and bans were ended and players erased, so that
// restoring a backup does not bring them back. It holds digests, and no name or key.
// Nothing in it is safe for concurrent use; the lobby's lock guards it.
package endings

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"president/lobby/internal/store"
)

// Ending is when a document was last deleted. Its JSON is stored.
type Ending struct {
	At time.Time `json:"at"`
}

// List is every ending.
type List struct {
	byDigest map[string]Ending
	changed  func(store.Key)
}

// Load is a list of stored endings. It calls changed for each one that must be saved.
func Load(documents []store.Document, changed func(store.Key)) (*List, error) {
	l := &List{map[string]Ending{}, changed}
	for _, document := range documents {
		var e Ending
		if err := json.Unmarshal(document.JSON, &e); err != nil {
			return nil, fmt.Errorf("a saved ending cannot be read: %w", err)
		}
		l.byDigest[document.Name] = e
	}
	return l, nil
}

func digestOf(key store.Key) string {
	sum := sha256.Sum256([]byte(string(key.Kind) + " " + key.Name))
	return hex.EncodeToString(sum[:])
}

func (l *List) put(digest string, e Ending) {
	l.byDigest[digest] = e
	l.changed(store.Key{Kind: store.Endings, Name: digest})
}

// Add notes that a document has just been deleted.
func (l *List) Add(key store.Key) { l.put(digestOf(key), Ending{time.Now()}) }

// When is the time that a document was last deleted, or zero if it never was.
func (l *List) When(key store.Key) time.Time { return l.byDigest[digestOf(key)].At }

// Stored is the ending that is saved under this name.
func (l *List) Stored(name string) (Ending, bool) {
	e, ok := l.byDigest[name]
	return e, ok
}

// Merge takes over another list's endings, with their times.
func (l *List) Merge(other *List) {
	for digest, e := range other.byDigest {
		if e.At.After(l.byDigest[digest].At) {
			l.put(digest, e)
		}
	}
}
