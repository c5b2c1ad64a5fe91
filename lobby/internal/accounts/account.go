// Package accounts is who the players are: their names, keys, choices, ratings and
// careers. Nothing in it is safe for concurrent use; the lobby's lock guards it.
package accounts

import (
	"encoding/json"
	"time"

	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// Account is what is known of a player. Its JSON is stored: fields may be added and
// never changed. Its slices are replaced and never edited, so that a copy can be
// saved off the lock.
type Account struct {
	ID          store.PlayerID `json:"id"`
	Name        string         `json:"name"`
	Guest       bool           `json:"guest,omitempty"`
	Credentials []Credential   `json:"credentials"`
	Choices     Choices        `json:"choices,omitzero"`
	Mu          float64        `json:"mu"`
	Sigma       float64        `json:"sigma"`
	Career      Career         `json:"career,omitzero"`
	Muted       bool           `json:"muted,omitempty"` // by an admin; only read, by [LoadAdminMutes]

	// KeysChanged is when a key was last linked or unlinked.
	KeysChanged time.Time `json:"keysChanged,omitzero"`

	// Unlinked is its latest former credentials, which erasing must find too.
	Unlinked []Credential `json:"unlinked,omitempty"`

	Parting Parting `json:"parting,omitzero"`

	// Initiated is whether they have been to a table, or have ended a visit.
	Initiated bool `json:"initiated,omitempty"`

	// Temporary is whether it holds nothing worth keeping yet. Like a guest's, it then
	// lasts only while its player is connected or a table waits for them.
	Temporary bool `json:"passing,omitempty"`
	saved     bool // the store has it

	LastSetup *table.Setup     `json:"lastSetup,omitempty"`
	Accuracy  Trend            `json:"accuracy,omitempty"`
	Coaching  Coaching         `json:"coaching,omitzero"`
	Mutes     []store.PlayerID `json:"mutes,omitempty"` // whose words they hide

	// MutedCredentials keeps Mutes in force when those accounts have gone.
	MutedCredentials []Credential `json:"mutedCredentials,omitempty"`
}

// decode reads a stored account. The first release could store a last setup that it
// could not read back, and that must not cost a player their record.
func decode(data []byte) (*Account, error) {
	var stored struct {
		Account
		LastSetup json.RawMessage `json:"lastSetup"`
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	a := stored.Account
	if json.Unmarshal(stored.LastSetup, &a.LastSetup) != nil {
		a.LastSetup = nil
	}
	a.saved = true
	return &a, nil
}

// TableID is what tables know the player by.
func (a *Account) TableID() table.PlayerID { return a.ID.TableID() }

// Key names the account's document.
func (a *Account) Key() store.Key { return store.Key{Kind: store.Players, Name: string(a.TableID())} }

// Rating is how well the player is believed to play.
func (a *Account) Rating() rating.Rating { return rating.Rating{Mu: a.Mu, Sigma: a.Sigma} }

// IsNew reports whether this is a first visit, with no table yet. An account from before
// Initiated was stored goes by its career.
func (a *Account) IsNew() bool { return !a.Initiated && a.Career.isEmpty() }

// lasts reports whether the account outlives its player's visit.
func (a *Account) lasts() bool { return !a.Guest && !a.Temporary }
