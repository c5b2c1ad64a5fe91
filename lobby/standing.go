package lobby

import (
	"errors"
	"fmt"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/standing"
	"president/table"
)

// MaxTableName is the longest name of a standing table, in characters.
const MaxTableName = standing.MaxName

// MaxInvitation is the longest word that leads to a table.
const MaxInvitation = MaxTableName + len("-") + standing.SecretLetters

var (
	errGuestKeeper = errors.New("keeping a table needs an SSH key; run ssh-keygen once and connect again")
	errNotKept     = errors.New("this table is not kept")
	errNotKeeper   = errors.New("only the player who keeps that table can do that")
)

// StandingTable is a table that is kept under a name.
type StandingTable struct {
	table.Setup
	Name    table.Name
	Keeper  string
	Open    bool
	Players []string // those seated, while it is open
}

func (l *Lobby) describe(kept []standing.Table) []StandingTable {
	var all []StandingTable
	for _, k := range kept {
		t := StandingTable{Setup: k.Setup, Name: k.Name}
		if keeper := l.accounts.ByID(k.Keeper); keeper != nil {
			t.Keeper = keeper.Name
		}
		if r := l.rooms.named(k.Name); r != nil {
			t.Open, t.Players = true, r.summary.Humans
		}
		all = append(all, t)
	}
	return all
}

// Keep makes the host's table a standing one under a name as typed, or renames it.
func (s *Session) Keep(typed string) error {
	return s.inRoom(func(r *room, p *player) error {
		l, now, was := r.lobby, time.Now(), r.table.Kept()
		name, err := standing.ParseName(typed)
		switch {
		case r.table.Host() != p.TableID():
			return fmt.Errorf("%w keep it", table.ErrNotHost)
		case l.maySpeak(p) != nil:
			return errMuted
		case p.Guest:
			return errGuestKeeper
		case was.Name != "" && was.Keeper != p.TableID():
			return errNotKeeper
		case err != nil:
			return err
		case l.codeGuesses.Spent(s.arrival.Addr, now):
			return accounts.ErrTooManyTries
		}
		l.codeGuesses.Miss(s.arrival.Addr, now) // either answer tells whether a private table has the name
		if err := l.standing.Admit(p.TableID(), name, was.Name); err != nil {
			return err
		}
		if kept, ok := l.standing.Find(was.Name); ok {
			l.standing.Delete(was.Name)
			kept.Name = name
			l.standing.Put(kept)
		}
		l.accounts.Keep(p.Account)
		return r.do(table.Keep{Name: name, Keeper: p.TableID()})
	})
}

// Unkeep ends a standing table that the player keeps: the one with a name as typed,
// or with none the one that they are at. If it is open, play goes on.
func (s *Session) Unkeep(typed string) error {
	return s.command(func(l *Lobby, p *player) error {
		switch {
		case typed != "":
		case p.room == nil:
			return ErrNoTable
		case p.room.summary.Name == "":
			return errNotKept
		default:
			typed = string(p.room.summary.Name)
		}
		found, err := l.guessTable(s.arrival, p.TableID(), typed)
		switch {
		case err != nil:
			return err
		case found.kept.Name == "":
			return errNotKept
		case found.kept.Keeper != p.TableID():
			return errNotKeeper
		}
		l.unkeep(found.kept.Name)
		return nil
	})
}

func (l *Lobby) unkeep(name table.Name) {
	l.standing.Delete(name)
	l.listing.invalidate()
	if r := l.rooms.named(name); r != nil {
		r.doOrLog(table.Keep{})
	}
}

// passOnTables gives the standing tables of a profile that has lost its last key to
// the one that has it now.
func (l *Lobby) passOnTables(from, to table.PlayerID) {
	for _, k := range l.standing.Of(from) {
		if k.Keeper != from {
			continue
		}
		k.Keeper = to
		l.standing.Put(k)
		if r := l.rooms.named(k.Name); r != nil {
			r.doOrLog(table.Keep{Name: k.Name, Keeper: to})
		}
	}
}

// updateKept carries a standing table's setup, scores and removals over to its next opening.
func (r *room) updateKept() {
	if k := r.table.Kept(); k.Name != "" {
		r.lobby.standing.Put(standing.Table{Kept: k, Removals: r.removals, Secret: r.lobby.secretOf(k.Name)})
	}
}

// secretOf is a standing table's secret, or a new one if it has none.
func (l *Lobby) secretOf(name table.Name) standing.Secret {
	if kept, _ := l.standing.Find(name); kept.Secret != "" {
		return kept.Secret
	}
	return standing.Secret(l.seeds.letters(standing.SecretLetters))
}

// Standings is those of the player's table.
func (s *Session) Standings() (all []table.Standing, err error) {
	err = s.inRoom(func(r *room, _ *player) error {
		all = r.table.Standings()
		return nil
	})
	return all, err
}

// Standings is those of the table with a code or a name as typed. A wrong one counts
// as a guess.
func (r Reader) Standings(typed string) (all []table.Standing, err error) {
	err = ErrShutdown
	r.lobby.locked(func() {
		var found foundTable
		var who table.PlayerID
		if a := r.who(); a != nil {
			who = a.TableID()
		}
		if found, err = r.lobby.guessTable(r.arrival, who, typed); found.room != nil {
			all = found.room.table.Standings()
		} else {
			all = found.kept.Standings()
		}
	})
	return all, err
}

// StandingTables is every standing table, private ones too, by name.
func (a Admin) StandingTables() (all []StandingTable) {
	a.lobby.locked(func() { all = a.lobby.describe(a.lobby.standing.All()) })
	return all
}

// Unkeep ends a standing table, whoever keeps it.
func (a Admin) Unkeep(name string) error {
	return a.change(func(l *Lobby) error {
		found, err := l.findTable(name)
		switch {
		case err != nil:
			return err
		case found.kept.Name == "":
			return errNotKept
		}
		l.unkeep(found.kept.Name)
		a.log.Info("admin ended a standing table")
		return nil
	})
}
