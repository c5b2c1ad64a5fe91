package tournament

import (
	"slices"
	"time"

	"president/engine/message"
	"president/table"
)

// Number tells the people of one tournament apart. It outlasts a guest's id.
type Number int

// Role is what someone does in a tournament. The numbers are stored.
type Role uint8

// The roles.
const (
	Plays   Role = iota
	Directs      // sits out from the next match
	Watches
	Left
)

// Person is someone who is in a tournament, or has played in it. Its JSON is stored, and its
// slices are replaced and never edited.
type Person struct {
	Number  Number         `json:"number"`
	ID      table.PlayerID `json:"id"`
	Name    string         `json:"name"`
	Guest   bool           `json:"guest,omitempty"`
	Role    Role           `json:"role,omitempty"`
	Removed bool           `json:"removed,omitempty"` // and so last in the standings
	Gone    bool           `json:"gone,omitempty"`    // has dropped, and not by a restart
	Score

	dropped time.Time // zero while connected
	ready   bool
}

func (p Person) connected() bool { return p.dropped.IsZero() }

// takesPart reports whether someone is in the tournament to do more than watch.
func (p Person) takesPart() bool { return p.Role == Plays || p.Role == Directs }

func (t *Tournament) holdEnds(p Person) time.Time { return p.dropped.Add(t.timing.SeatHold) }

func (t *Tournament) isHeld(p Person) bool { return p.connected() || t.now.Before(t.holdEnds(p)) }

// isThere reports whether someone would get a seat now. Those whom a restart cut off are waited for.
func (t *Tournament) isThere(p Person) bool { return p.Role == Plays && !p.Gone && t.isHeld(p) }

func (t *Tournament) first(match func(Person) bool) *Person {
	if i := slices.IndexFunc(t.People, match); i >= 0 {
		return &t.People[i]
	}
	return nil
}

func (t *Tournament) find(id table.PlayerID) *Person {
	return t.first(func(p Person) bool { return p.ID == id })
}

func (t *Tournament) numbered(n Number) *Person {
	return t.first(func(p Person) bool { return p.Number == n })
}

func (t *Tournament) count(match func(Person) bool) (n int) {
	for _, p := range t.People {
		if match(p) {
			n++
		}
	}
	return n
}

// RoleOf is Left for a stranger too.
func (t *Tournament) RoleOf(id table.PlayerID) Role {
	if p := t.find(id); p != nil {
		return p.Role
	}
	return Left
}

type (
	// Join enters a player, who is seated at the next match. After the end they only watch.
	Join struct{ Player table.Player }
	// Watch adds someone who only follows the board.
	Watch struct{ Player table.Player }
	// Leave keeps a player's points, for if they come back.
	Leave struct {
		Player table.PlayerID
		How    table.Departure
	}
	// Admit undoes what a removal did to the standings.
	Admit struct{ Name string }
	// Drop says that a player's connection is gone.
	Drop struct{ Player table.PlayerID }
	// Return says that a player has connected again.
	Return struct{ Player table.PlayerID }
	// Rename changes a player's name.
	Rename struct {
		Player table.PlayerID
		Name   string
	}
)

func (c Join) apply(t *Tournament) error {
	switch {
	case t.Stage == Over:
		return Watch(c).apply(t)
	case t.RoleOf(c.Player.ID) <= Directs:
		return table.ErrAlreadyHere
	case t.count(Person.takesPart) >= MaxPlayers, len(t.People) >= maxOnRecord && !t.Had(c.Player.ID):
		return message.New("tournament.full").Count(MaxPlayers)
	}
	p := t.arrive(c.Player)
	p.Role, p.Removed = Plays, false
	return nil
}

func (c Watch) apply(t *Tournament) error {
	switch {
	case t.RoleOf(c.Player.ID) != Left:
		return table.ErrAlreadyHere
	case t.count(func(p Person) bool { return p.Role == Watches }) >= MaxWatchers:
		return message.New("tournament.no-more-watchers").Count(MaxWatchers)
	}
	t.arrive(c.Player).Role = Watches
	return nil
}

// arrive finds or adds someone. A guest is a new player on each visit, so one who has left
// leaves their points to the next of that name.
func (t *Tournament) arrive(player table.Player) *Person {
	p := t.find(player.ID)
	if p == nil && player.Guest && t.Stage != Over {
		p = t.first(func(p Person) bool { return p.Guest && p.Role == Left && p.Name == player.Name })
	}
	if p == nil {
		t.Arrivals++
		t.People = append(t.People, Person{Number: t.Arrivals})
		p = &t.People[len(t.People)-1]
	}
	p.ID, p.Name, p.Guest, p.dropped, p.Gone = player.ID, player.Name, player.Guest, time.Time{}, false
	return p
}

func (c Leave) apply(t *Tournament) error {
	p := t.find(c.Player)
	if p == nil {
		return nil
	}
	p.Role, p.ready = Left, false
	p.Removed = p.Removed || c.How != table.Chose && t.Stage != Over
	if !p.wasSeated() && t.tableOf(p.Number) < 0 && p.Name != t.PausedBy {
		t.People = slices.DeleteFunc(t.People, func(p Person) bool { return p.ID == c.Player })
	}
	return nil
}

func (c Admit) apply(t *Tournament) error {
	if p := t.first(func(p Person) bool { return p.Name == c.Name }); p != nil && t.Stage != Over {
		p.Removed = false
	}
	return nil
}

func (c Drop) apply(t *Tournament) error {
	if p := t.find(c.Player); p != nil {
		p.dropped, p.Gone = t.now, true
	}
	return nil
}

func (c Return) apply(t *Tournament) error {
	if p := t.find(c.Player); p != nil {
		p.dropped, p.Gone = time.Time{}, false
	}
	return nil
}

func (c Rename) apply(t *Tournament) error {
	if p := t.find(c.Player); p != nil {
		if t.PausedBy == p.Name {
			t.PausedBy = c.Name
		}
		p.Name = c.Name
	}
	return nil
}

// releaseTheGone lets go of those who have dropped, unless there is play to come back to.
func (t *Tournament) releaseTheGone() {
	for _, p := range slices.Clone(t.People) {
		if p.Role != Left && !t.isHeld(p) && (p.Role == Watches || !t.underWay()) {
			_ = Leave{Player: p.ID}.apply(t) // which refuses nobody
			t.effects.Released = append(t.effects.Released, p.ID)
		}
	}
}
