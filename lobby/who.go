package lobby

import (
	"cmp"
	"slices"
	"strings"

	"president/table"
)

// Doing is what a connected player is doing.
type Doing uint8

// The things to be doing.
const (
	InLobby Doing = iota
	Seated
	Queued
	Watching
	SittingOut
)

func (d Doing) String() string {
	return [...]string{"lobby", "seated", "queued", "watching", "sitting out"}[d]
}

// Presence is someone who is connected.
type Presence struct {
	Name    string
	Guest   bool
	Doing   Doing
	Table   table.Code // empty in the lobby, and for a private table that the reader is not at
	Private bool
}

// Who is everyone who is connected, by name.
func (r Reader) Who() []Presence {
	var all []Presence
	r.lobby.locked(func() {
		var own *room
		if me := r.who(); me != nil && r.lobby.players[me.TableID()] != nil {
			own = r.lobby.players[me.TableID()].room
		}
		for _, s := range r.lobby.players.sessions() {
			all = append(all, s.player.presenceFrom(own))
		}
	})
	slices.SortFunc(all, byName)
	return all
}

func byName(a, b Presence) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }

func (p *player) presence() Presence {
	presence := Presence{Name: p.Name, Guest: p.Guest}
	switch e := p.event; {
	case e != nil:
		presence.Table, presence.Private = e.Code, e.Format.Setup.Private
	case p.room != nil:
		presence.Table, presence.Private = p.room.summary.Code, p.room.summary.Private
	}
	if p.room == nil {
		if p.event != nil {
			presence.Doing = map[Role]Doing{Plays: Queued, Directs: SittingOut, Watches: Watching}[p.event.RoleOf(p.TableID())]
		}
		return presence
	}
	switch p.room.table.Whereabouts(p.TableID()) {
	case table.InSeat:
		presence.Doing = Seated
	case table.InQueue:
		presence.Doing = Queued
	case table.SittingOut:
		presence.Doing = SittingOut
	default:
		presence.Doing = Watching
	}
	return presence
}

// presenceFrom is a player's presence for someone at a table, or with nil in the lobby.
func (p *player) presenceFrom(own *room) Presence {
	presence := p.presence()
	if presence.Private && (own == nil || p.room != own || !own.listed) {
		presence.Table = ""
	}
	return presence
}
