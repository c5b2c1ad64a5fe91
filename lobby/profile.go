package lobby

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// GuestNote tells a guest what a key would give them.
const GuestNote = "Guests are unrated. Run ssh-keygen once, and your record is kept."

// The reasons that a change to a profile is refused.
var (
	ErrGuest     = errors.New("a guest has no record; run ssh-keygen once and connect again to keep one")
	ErrAtTable   = errors.New("leave the table first")
	ErrNameTaken = errors.New("that name is taken")
	ErrBadName   = fmt.Errorf("a name has 1 to %d characters", maxNameCells)
)

// Choices is how a player likes the screen. The zero value is a newcomer's.
type Choices struct {
	Silent     bool   `json:"silent,omitempty"` // no bell
	Counter    bool   `json:"counter,omitempty"`
	FourColour bool   `json:"fourColour,omitempty"`
	Glyphs     Glyphs `json:"glyphs,omitempty"`
}

// Glyphs is which characters a screen draws with. The numbers are stored.
type Glyphs uint8

// The choices of glyphs.
const (
	AutoGlyphs Glyphs = iota // as the client's terminal suggests
	ASCIIGlyphs
	UnicodeGlyphs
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

	// saved is whether the store has it. A keyed player's is saved for good once
	// they do anything; a guest's only while a table waits for them.
	saved bool
}

func (p *profile) tableID() table.PlayerID {
	return table.PlayerID(strconv.FormatInt(int64(p.ID), 10))
}

func (p *profile) rating() rating.Rating { return rating.Rating{Mu: p.Mu, Sigma: p.Sigma} }

func (p *profile) setRating(r rating.Rating) { p.Mu, p.Sigma = r.Mu, r.Sigma }

// directory finds profiles.
type directory struct {
	byID   map[table.PlayerID]*profile
	byName map[string]*profile // in lower case
	byKey  map[credential]*profile
}

func newDirectory() directory {
	return directory{map[table.PlayerID]*profile{}, map[string]*profile{}, map[credential]*profile{}}
}

func (d directory) add(p *profile) {
	d.byID[p.tableID()], d.byName[strings.ToLower(p.Name)] = p, p
	for _, c := range p.Credentials {
		if !p.Guest {
			d.byKey[c] = p
		}
	}
}

func (d directory) remove(p *profile) {
	delete(d.byID, p.tableID())
	delete(d.byName, strings.ToLower(p.Name))
	for _, c := range p.Credentials {
		delete(d.byKey, c)
	}
}

func (d directory) named(name string) *profile { return d.byName[strings.ToLower(table.Clean(name))] }

// find is named, with an error for the one who asked.
func (d directory) find(name string) (*profile, error) {
	if p := d.named(name); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%w called %.32q", ErrNoSuchPlayer, name)
}

func (l *Lobby) newProfile(a Arrival) *profile {
	p := &profile{Name: l.freeName(cleanName(a.User)), Guest: a.Key == "", Credentials: []credential{a.credential()}}
	for p.ID == 0 || l.profiles.byID[p.tableID()] != nil {
		p.ID = store.PlayerID(rand.Int64N(math.MaxInt64)) // never one that a deleted profile had
	}
	p.setRating(rating.New())
	l.profiles.add(p)
	return p
}

// keep has a profile saved as it is now.
func (l *Lobby) keep(p *profile) {
	p.saved = true
	l.journal.note(store.Key{Kind: store.Players, Name: string(p.tableID())})
}

func (l *Lobby) deleteProfile(p *profile) {
	l.profiles.remove(p)
	if p.saved {
		l.keep(p) // which now finds it gone
	}
}

// SetChoices keeps a player's choices: for good, or for a guest's visit.
func (s *Session) SetChoices(choices Choices) {
	_ = s.command(func(l *Lobby, p *player) error { // an ended session has no choices to keep
		p.Choices = choices
		l.keep(p.profile)
		s.refresh()
		return nil
	})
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
			return ErrAtTable
		}
		return f(l, p)
	})
}

func (l *Lobby) rename(p *profile, typed string) error {
	name := table.Clean(typed)
	switch holder := l.profiles.named(name); {
	case name == "" || cut(name, maxNameCells) != name:
		return ErrBadName
	case holder != nil && holder != p, table.IsBotName(name):
		return ErrNameTaken
	}
	l.profiles.remove(p)
	p.Name = name
	l.profiles.add(p)
	l.keep(p)
	return nil
}
