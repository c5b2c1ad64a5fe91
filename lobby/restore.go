package lobby

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"president/lobby/internal/store"
	"president/table"
)

// restore brings back what the last run saved. It writes nothing.
func (l *Lobby) restore(ctx context.Context) (err error) {
	if l.journal.lastRound, err = l.store.LastRound(ctx); err != nil {
		return err
	}
	err = load(ctx, l.store, store.Players, func(p *profile) error {
		p.saved = true
		l.profiles.add(p)
		return nil
	})
	if err != nil {
		return err
	}
	err = load(ctx, l.store, store.Bans, func(b *Ban) error {
		l.bans[b.Target()] = *b
		return nil
	})
	if err != nil {
		return err
	}
	return load(ctx, l.store, store.Tables, l.restoreTable)
}

func load[T any](ctx context.Context, s *store.Store, kind store.Kind, use func(*T) error) error {
	documents, err := s.Documents(ctx, kind)
	if err != nil {
		return err
	}
	for _, data := range documents {
		document := new(T)
		if err = json.Unmarshal(data, document); err == nil {
			err = use(document)
		}
		if err != nil {
			return fmt.Errorf("a saved %s cannot be read: %w", kind, err)
		}
	}
	return nil
}

// savedRoom is a table's document.
type savedRoom struct {
	table.Snapshot
	Host   table.PlayerID `json:"host,omitempty"`
	Barred []credential   `json:"barred,omitempty"`
}

func (l *Lobby) restoreTable(saved *savedRoom) error {
	t, err := saved.Restore(l.config.Timing, l.newRand(), time.Now())
	if err != nil {
		return err
	}
	r := l.newRoom(t)
	r.host, r.barred = saved.Host, saved.Barred
	for _, member := range t.Everyone() {
		profile := l.profiles.byID[member.ID]
		if profile == nil || l.players[member.ID] != nil {
			return fmt.Errorf("%q is unknown, or at two tables", member.Name)
		}
		p := &player{profile: profile, room: r}
		l.players[member.ID], r.members[member.ID] = p, p
	}
	return nil
}

// resume starts the restored tables' holds, and drops the passers-by whom none awaits.
func (l *Lobby) resume() {
	for id, p := range l.profiles.byID {
		if (p.Guest || p.Passing) && l.players[id] == nil {
			l.deleteProfile(p)
		}
	}
	for _, r := range l.roomsByAge() {
		l.must(r, table.Tick{})
	}
}
