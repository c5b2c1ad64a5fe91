package lobby

import (
	"slices"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/standing"
	"president/table"
)

// MaxTableName is the longest name of a standing table, in characters.
const MaxTableName = standing.MaxName

// MaxInvitation is the longest word that leads to a table.
const MaxInvitation = MaxTableName + len("-") + standing.SecretLetters

var (
	errGuestKeeper = message.New("refusal.guest-keeper")
	errNotKept     = message.New("refusal.not-kept")
	errNotKeeper   = message.New("refusal.not-keeper")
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
type Keep struct{ Name string }

func (c Keep) run(l *Lobby, p *player) error {
	r := p.inView().room
	if r == nil {
		return ErrNoTable
	}
	now, was := time.Now(), r.table.Kept()
	name, err := standing.ParseName(c.Name)
	switch {
	case r.table.Host() != p.TableID():
		return table.ErrNotHost.In("keep")
	case l.maySpeak(p) != nil:
		return errMuted
	case p.Guest:
		return errGuestKeeper
	case was.Name != "" && was.Keeper != p.TableID():
		return errNotKeeper
	case err != nil:
		return err
	case l.codeGuesses.Spent(p.session.arrival.Addr, now):
		return accounts.ErrTooManyTries
	}
	l.codeGuesses.Miss(p.session.arrival.Addr, now) // either answer tells whether a private table has the name
	if err := l.standing.Admit(p.TableID(), name, was.Name); err != nil {
		return err
	}
	if kept, ok := l.standing.Find(was.Name); ok {
		l.standing.Delete(was.Name)
		kept.Name = name
		l.standing.Put(kept)
	}
	l.accounts.Keep(p.Account)
	return l.step(r, table.Keep{Name: name, Keeper: p.TableID()})
}

// Unkeep ends a standing table that the player keeps: the one with a name as typed,
// or with none the one that they are at. If it is open, play goes on.
type Unkeep struct{ Name string }

func (c Unkeep) run(l *Lobby, p *player) error {
	switch {
	case c.Name != "":
	case p.room == nil:
		return ErrNoTable
	case p.room.summary.Name == "":
		return errNotKept
	default:
		c.Name = string(p.room.summary.Name)
	}
	found, err := l.guessTable(p.session.arrival, p.TableID(), c.Name)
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
}

func (l *Lobby) unkeep(name table.Name) {
	l.standing.Delete(name)
	l.listing.invalidate()
	if r := l.rooms.named(name); r != nil {
		l.stepOrLog(r, table.Keep{})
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
			l.stepOrLog(r, table.Keep{Name: k.Name, Keeper: to})
		}
	}
}

// updateKept carries a standing table's setup, scores and removals over to its next opening.
func (l *Lobby) updateKept(r *room) {
	if k := r.table.Kept(); k.Name != "" {
		l.standing.Put(standing.Table{Kept: k, Removals: r.removals, Secret: l.secretOf(k.Name)})
	}
}

// secretOf is a standing table's secret, or a new one if it has none.
func (l *Lobby) secretOf(name table.Name) standing.Secret {
	if kept, _ := l.standing.Find(name); kept.Secret != "" {
		return kept.Secret
	}
	return standing.Secret(l.seeds.letters(standing.SecretLetters))
}

// Standings is how a table stands, and its past.
type Standings struct {
	Rows     []table.Standing
	Evenings []table.Evening // newest first; none unless it is a standing table

	Tournament *TournamentBoard // if it is a tournament's
}

// Standings is those of the table with a code, name or invitation as typed, or with none
// those of the table that the reader sees. A wrong one counts as a guess.
func (r Reader) Standings(typed string) (s Standings, err error) {
	err = ErrShutdown
	r.lobby.locked(func() {
		var found foundTable
		if found, err = r.findTable(typed); found.event != nil {
			s = found.event.standings()
		} else if found.room != nil {
			s.Rows, found.kept.Kept = found.room.table.Standings(), found.room.table.Kept()
		} else {
			s.Rows = found.kept.Standings()
		}
		if found.kept.Name != "" {
			s.Evenings = slices.Clone(found.kept.Evenings)
			slices.Reverse(s.Evenings)
		}
	})
	return s, err
}

func (r Reader) findTable(typed string) (foundTable, error) {
	var who table.PlayerID
	if a := r.who(); a != nil {
		who = a.TableID()
	}
	switch p := r.lobby.players[who]; {
	case typed != "":
		return r.lobby.guessTable(r.arrival, who, typed)
	case p != nil && p.inView().event != nil:
		return foundTable{event: p.event}, nil
	case p == nil || p.inView().room == nil:
		return foundTable{}, ErrNoTable
	default:
		return foundTable{room: p.inView().room}, nil
	}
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
