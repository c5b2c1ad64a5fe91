package accounts

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine/message"
	"president/engine/spelling"
	"president/lobby/internal/limit"
	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// ErrNoSuchPlayer answers a name that no player has.
var ErrNoSuchPlayer = message.New("refusal.no-such-player")

// Directory is every account. They are all in memory, so playing
// never reads the disk, and nothing that a player can ask for takes longer as they grow in number.
type Directory struct {
	byID         map[table.PlayerID]*Account
	byName       map[nameKey]*Account
	byLook       map[table.Look][]*Account // stored names may be alike
	byCredential map[Credential]*Account   // without guests
	leaderboard  leaderboard
	lasting      int
	changed      func(store.Key)
}

// Load is a directory of stored accounts. It calls changed for each one that must be
// saved again.
func Load(documents []store.Document, changed func(store.Key)) (*Directory, error) {
	d := &Directory{
		byID: map[table.PlayerID]*Account{}, byName: map[nameKey]*Account{}, byCredential: map[Credential]*Account{},
		byLook: map[table.Look][]*Account{}, changed: changed,
	}
	for _, document := range documents {
		a, err := decode(document.JSON)
		if err != nil {
			return nil, fmt.Errorf("a saved player cannot be read: %w", err)
		}
		d.index(a)
	}
	d.leaderboard = newLeaderboard(d.byID)
	return d, nil
}

func (d *Directory) index(a *Account) {
	d.byID[a.TableID()], d.byName[keyOf(a.Name)] = a, a
	for _, look := range table.Looks(a.Name) {
		d.byLook[look] = append(d.byLook[look], a)
	}
	for _, c := range a.Credentials {
		if !a.Guest {
			d.byCredential[c] = a
		}
	}
	if a.lasts() {
		d.lasting++
	}
}

func (d *Directory) unindex(a *Account) {
	delete(d.byID, a.TableID())
	delete(d.byName, keyOf(a.Name))
	for _, look := range table.Looks(a.Name) {
		d.byLook[look] = slices.DeleteFunc(d.byLook[look], func(other *Account) bool { return other == a })
		if len(d.byLook[look]) == 0 {
			delete(d.byLook, look)
		}
	}
	for _, c := range a.Credentials {
		delete(d.byCredential, c)
	}
	if a.lasts() {
		d.lasting--
	}
}

// update changes something that an account is found or ranked by, and keeps it.
func (d *Directory) update(a *Account, change func()) {
	d.unindex(a)
	d.leaderboard.remove(a)
	credentials := a.Credentials
	change()
	if !slices.Equal(credentials, a.Credentials) {
		former := slices.DeleteFunc(slices.Concat(a.Unlinked, credentials), func(c Credential) bool { return slices.Contains(a.Credentials, c) })
		a.KeysChanged, a.Unlinked = time.Now(), limit.Latest(former, maxKeys)
	}
	d.index(a)
	d.leaderboard.add(a)
	d.Keep(a)
}

// Newcomer is the account of someone who has never played. It is in no directory.
func Newcomer(user string) *Account {
	start := rating.New()
	return &Account{Name: cleanName(user), Mu: start.Mu, Sigma: start.Sigma, Temporary: true}
}

// Create adds an account for a new arrival, under a name that nobody else has.
func (d *Directory) Create(user string, c Credential) *Account {
	a := Newcomer(user)
	a.Name, a.Guest, a.Credentials = d.freeName(a.Name), c.IsGuest(), []Credential{c}
	for a.ID == 0 || d.byID[a.TableID()] != nil {
		a.ID = store.PlayerID(rand.Int64N(math.MaxInt64)) // never one that a deleted account had
	}
	d.index(a)
	return a
}

// Keep saves a change that makes an account worth keeping.
func (d *Directory) Keep(a *Account) {
	if a.Temporary && !a.Guest {
		d.lasting++
	}
	a.Temporary = false
	d.Save(a)
}

// Initiate ends a first visit. It does not make an account worth keeping.
func (d *Directory) Initiate(a *Account) {
	if a.IsNew() && a.lasts() {
		a.Initiated = true
		d.Save(a)
	}
}

// Save stores an account, even one that will go when its player does.
func (d *Directory) Save(a *Account) {
	a.saved = true
	d.changed(a.Key())
}

// Delete removes an account, from the store too.
func (d *Directory) Delete(a *Account) {
	d.unindex(a)
	d.leaderboard.remove(a)
	if a.saved {
		d.Save(a) // which now finds it gone
	}
}

// Release says that an account's player has gone. The account is deleted if nobody
// can come back to it, or it holds nothing.
func (d *Directory) Release(a *Account) {
	if !a.lasts() || len(a.Credentials) == 0 && a.Career.isEmpty() {
		d.Delete(a)
	}
}

// ReleaseAllBut is Release for all whom a restart has not brought back.
func (d *Directory) ReleaseAllBut(present func(table.PlayerID) bool) {
	for id, a := range d.byID {
		if !present(id) {
			d.Release(a)
		}
	}
}

// All is every account, in no order.
func (d *Directory) All() []*Account { return slices.Collect(maps.Values(d.byID)) }

// Lasting is how many keyed players are on record.
func (d *Directory) Lasting() int { return d.lasting }

// ByID is a player's account, or nil.
func (d *Directory) ByID(id table.PlayerID) *Account { return d.byID[id] }

// Keyed is a player's account, or nil for a bot or a guest.
func (d *Directory) Keyed(id table.PlayerID) *Account {
	if a := d.byID[id]; a != nil && !a.Guest {
		return a
	}
	return nil
}

// ByCredential is a keyed player's account, or nil.
func (d *Directory) ByCredential(c Credential) *Account { return d.byCredential[c] }

// Named is the account with a name as typed, or nil.
func (d *Directory) Named(name string) *Account {
	// A stored name may hold what CleanName takes out.
	return cmp.Or(d.byName[keyOf(name)], d.byName[keyOf(table.Clean(name))], d.byName[keyOf(table.CleanName(name))])
}

// Find is Named for a name as typed, in which accents may be left out, with an error for the one who asked.
func (d *Directory) Find(name string) (*Account, error) {
	if a := d.Named(name); a != nil {
		return a, nil
	}
	if a, ok := spelling.Find(maps.Values(d.byID), func(a *Account) string { return a.Name }, name); ok {
		return a, nil
	}
	return nil, ErrNoSuchPlayer.Typed(name)
}
