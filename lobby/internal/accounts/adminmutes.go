package accounts

import (
	"encoding/json"
	"fmt"

	"president/lobby/internal/store"
)

const maxAdminMutes = 1000

var errTooManyMutes = fmt.Errorf("at most %d players can be muted; unmute or ban some", maxAdminMutes)

// AdminMute stops the words of whoever its credentials cover. Its JSON is stored.
type AdminMute struct {
	Person
	Name string `json:"name"` // at the time
}

// AdminMutes is everyone whom an admin has muted. A mute outlasts its player's account.
type AdminMutes struct {
	directory *Directory
	byID      map[string]AdminMute
}

// LoadAdminMutes reads the stored mutes, and takes over those that are stored in accounts.
func LoadAdminMutes(documents []store.Document, d *Directory) (*AdminMutes, error) {
	m := &AdminMutes{d, map[string]AdminMute{}}
	for _, document := range documents {
		var mute AdminMute
		if err := json.Unmarshal(document.JSON, &mute); err != nil {
			return nil, fmt.Errorf("a saved mute cannot be read: %w", err)
		}
		m.byID[document.Name] = mute
	}
	for _, a := range d.byID {
		if a.Muted {
			m.put(a)
			a.Muted = false
			d.Save(a)
		}
	}
	return m, nil
}

// Add mutes a player.
func (m *AdminMutes) Add(a *Account) error {
	if len(m.byID) >= maxAdminMutes {
		return errTooManyMutes
	}
	m.put(a)
	return nil
}

func (m *AdminMutes) put(a *Account) {
	id := string(a.TableID())
	m.byID[id] = AdminMute{a.Person(), a.Name}
	m.directory.changed(store.Key{Kind: store.Mutes, Name: id})
}

// Lift ends the mutes that match, and reports whether there were any.
func (m *AdminMutes) Lift(match func(AdminMute) bool) (lifted bool) {
	for id, mute := range m.byID {
		if match(mute) {
			delete(m.byID, id)
			m.directory.changed(store.Key{Kind: store.Mutes, Name: id})
			lifted = true
		}
	}
	return lifted
}

// On is the mute in the document with this name.
func (m *AdminMutes) On(id string) (mute AdminMute, ok bool) {
	mute, ok = m.byID[id]
	return mute, ok
}

// Covers reports whether an admin has muted a person.
func (m *AdminMutes) Covers(p Person) bool {
	for _, mute := range m.byID {
		if m.directory.Follows(mute.Person, p) {
			return true
		}
	}
	return false
}
