package lobby

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// GuestNote tells a guest what a key would give them.
const GuestNote = "Guests are unrated. Run ssh-keygen once, and your record is kept."

// The reasons that a change to a profile is refused.
var (
	ErrGuest     = errors.New("a guest has no record; run ssh-keygen once and connect again to keep one")
	errAtTable   = errors.New("leave the table first")
	errNameTaken = errors.New("that name is taken")
	errBadName   = fmt.Errorf("a name has 1 to %d characters, and a wide one counts as two", maxNameCells)
)

// profile is what is known of a player. Every profile is in memory, so playing
// never reads the disk. Its JSON is stored: fields may be added and never changed.
type profile struct {
	ID          store.PlayerID   `json:"id"`
	Name        string           `json:"name"`
	Guest       bool             `json:"guest,omitempty"`
	Credentials []credential     `json:"credentials"`
	Choices     Choices          `json:"choices,omitzero"`
	LastSetup   *table.Setup     `json:"lastSetup,omitempty"`
	Mu          float64          `json:"mu"`
	Sigma       float64          `json:"sigma"`
	Career      career           `json:"career,omitzero"`
	Mutes       []store.PlayerID `json:"mutes,omitempty"` // whose chat they hide
	Muted       bool             `json:"muted,omitempty"` // by the host

	// Passing is whether it holds nothing worth keeping yet. Like a guest's, it then
	// lasts only while its player is connected or a table waits for them.
	Passing bool `json:"passing,omitempty"`
	saved   bool // the store has it
}

func tableID(id store.PlayerID) table.PlayerID {
	return table.PlayerID(strconv.FormatInt(int64(id), 10))
}

func (p *profile) tableID() table.PlayerID { return tableID(p.ID) }

func (p *profile) rating() rating.Rating { return rating.Rating{Mu: p.Mu, Sigma: p.Sigma} }

func (p *profile) setRating(r rating.Rating) { p.Mu, p.Sigma = r.Mu, r.Sigma }

func (l *Lobby) newProfile(a Arrival) *profile {
	p := &profile{Name: l.freeName(cleanName(a.User)), Guest: a.Key == "", Passing: true, Credentials: []credential{a.credential()}}
	for p.ID == 0 || l.profiles.byID[p.tableID()] != nil {
		p.ID = store.PlayerID(rand.Int64N(math.MaxInt64)) // never one that a deleted profile had
	}
	p.setRating(rating.New())
	l.profiles.add(p)
	return p
}

// keep saves a change that makes a profile worth keeping.
func (l *Lobby) keep(p *profile) {
	p.Passing = false
	l.saveProfile(p)
}

func (l *Lobby) saveProfile(p *profile) {
	p.saved = true
	l.journal.note(store.Key{Kind: store.Players, Name: string(p.tableID())})
}

func (l *Lobby) deleteProfile(p *profile) {
	l.profiles.remove(p)
	if p.saved {
		l.saveProfile(p) // which now finds it gone
	}
}

// Rename changes the name that others see. The SSH user name stays as it is.
func (s *Session) Rename(name string) error {
	return s.changeIdentity(func(l *Lobby, p *player) error {
		defer s.refresh()
		return l.rename(p.profile, name)
	})
}

// changeIdentity is a command for a keyed player whom no table knows.
func (s *Session) changeIdentity(f func(*Lobby, *player) error) error {
	return s.command(func(l *Lobby, p *player) error {
		switch {
		case p.Guest:
			return ErrGuest
		case p.room != nil:
			return errAtTable
		}
		return f(l, p)
	})
}

func (l *Lobby) rename(p *profile, typed string) error {
	name := table.Clean(typed)
	switch holder := l.profiles.named(name); {
	case name == "" || cut(name, maxNameCells) != name:
		return errBadName
	case holder != nil && holder != p, table.IsBotName(name):
		return errNameTaken
	}
	l.profiles.remove(p)
	p.Name = name
	l.profiles.add(p)
	l.keep(p)
	return nil
}
