package lobby

import (
	"errors"
	"slices"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

// eraseWait is the most that an admin waits for an erasure, which writes the whole database afresh.
const eraseWait = time.Minute

// Erase takes a player's profile, history, name and keys out of all that the server keeps.
// Other players keep their rounds and their tables. A key that another profile has too stays.
func (a Admin) Erase(name string) error {
	var outcome <-chan error
	err := a.change(func(l *Lobby) error {
		p, err := l.findRecent(name)
		if err == nil {
			l.erase(p)
			a.log.Info("admin erased a player", "id", p.ID)
			outcome = l.journal.NextOutcome()
		}
		return err
	})
	if errors.Is(err, errNotSaved) {
		select {
		case failure := <-outcome:
			if failure == nil {
				return nil
			}
		case <-time.After(eraseWait):
		}
	}
	return err
}

// KeysOf is the fingerprints of a player's keys.
func (a Admin) KeysOf(name string) (keys []string) {
	a.lobby.locked(func() {
		if p, err := a.lobby.findRecent(name); err == nil {
			keys = p.Keys()
		}
	})
	return keys
}

func (l *Lobby) erase(p *accounts.Account) {
	l.renameAtTables(p.TableID(), store.ErasedName) // first, as their leaving can end a round
	l.findNewKeepers(p.TableID())
	l.putOut(p, errKicked)
	gone := l.accounts.Erase(p)

	l.adminMutes.Lift(func(m accounts.AdminMute) bool { return gone.Was(m.Person) })
	l.departed = slices.DeleteFunc(l.departed, func(d departure) bool { return gone.Was(d.account.Person()) })
	l.eraseAtDoor(p, gone)
	l.eraseAtTables(gone)
	l.eraseDailies(p, gone)
	for _, other := range l.players {
		other.forgetName(p.Name)
		if other.session != nil {
			other.session.mailbox.retract(gone.Was)
			other.session.mailbox.refresh()
		}
	}

	erasure := store.Erasure{Player: p.ID, Name: p.Name}
	for _, c := range gone.Credentials {
		erasure.Credentials = append(erasure.Credentials, string(c))
	}
	l.journal.Erase(erasure)
	l.endings.Add(p.Key())
}

// eraseAtDoor ends the admissions of a player's own keys. Their bans stay in force.
func (l *Lobby) eraseAtDoor(p *accounts.Account, gone accounts.Erased) {
	for _, key := range p.Keys() {
		if slices.Contains(gone.OwnKeys, key) {
			l.admissions.Withdraw(key)
			l.bans.Conceal(key)
		} else {
			l.admissions.Unname(key, p.Name)
		}
	}
	l.bans.Unname(p.Name)
}

func (l *Lobby) eraseAtTables(gone accounts.Erased) {
	for _, k := range l.standing.All() {
		if k.RemoveTraces(gone) {
			l.standing.Put(k)
		}
	}
	for _, e := range l.events {
		e.removals.RemoveTraces(gone)
		e.titleAuthors = e.titleAuthors.without(gone)
		l.journal.Note(e.key())
	}
	for _, r := range l.rooms {
		r.removals.RemoveTraces(gone)
		r.titleAuthors = r.titleAuthors.without(gone)
		l.save(r, table.Effects{Changed: true})
	}
}

// forgetName takes a name out of the round that the player can review.
func (p *player) forgetName(name string) {
	if p.last == nil {
		return
	}
	if seat := slices.Index(p.last.Record.Players, name); seat >= 0 {
		p.last.Record.Players = slices.Clone(p.last.Record.Players) // the result shares it
		p.last.Record.Players[seat] = store.ErasedName
	}
}

// findNewKeepers passes each of a keeper's tables to the keyed member who has played most
// there. One where only guests have played goes on without a keeper, and one that was the
// keeper's alone ends.
func (l *Lobby) findNewKeepers(keeper table.PlayerID) {
	for _, k := range l.standing.Of(keeper) {
		if k.Keeper != keeper {
			continue
		}
		members, r := slices.Clone(k.Scores), l.rooms.named(k.Name)
		if r != nil {
			for _, here := range r.table.Standings() {
				if !here.Bot && here.Rounds == 0 {
					members = append(members, here.Score)
				}
			}
		}
		members = slices.DeleteFunc(members, func(s table.Score) bool { return s.Player == keeper || s.Name == store.ErasedName })
		if len(members) == 0 {
			l.unkeep(k.Name)
		}
		if heir := l.mostRounds(members); heir != nil {
			l.accounts.Keep(heir)
			k.Keeper = heir.TableID()
			l.standing.Put(k)
			if r != nil {
				l.stepOrLog(r, table.Keep{Name: k.Name, Keeper: k.Keeper})
			}
		}
	}
}

// mostRounds is the player with the most rounds among those who can come back with a key, or nil.
func (l *Lobby) mostRounds(scores []table.Score) (best *accounts.Account) {
	most := -1
	for _, s := range scores {
		if a := l.accounts.Keyed(s.Player); a != nil && len(a.Credentials) > 0 && s.Rounds > most {
			best, most = a, s.Rounds
		}
	}
	return best
}
