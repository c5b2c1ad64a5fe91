package lobby

import "president/table"

// A purpose is what a room is for. All that differs between rooms follows from it.
type purpose interface {
	terms() terms
	// hear is told of each round that ends in the room, in the step that saves it.
	hear(*Lobby, *room, table.Result)
}

// terms is how the lobby treats the rooms of a purpose.
type terms struct {
	listed  bool // its code finds it, and the lobby lists it unless it is private
	rated   bool // it shows ratings, and its rounds go into careers and histories
	saved   bool // it outlasts a restart
	binding bool // its players must leave it before they can go elsewhere
	coached bool
}

// openPlay is a table that people opened, or quick play did.
type openPlay struct{}

func (openPlay) terms() terms {
	return terms{listed: true, rated: true, saved: true, binding: true, coached: true}
}

func (openPlay) hear(l *Lobby, r *room, result table.Result) {
	l.remember(r, result)
	l.study(r, result.Record)
}

// learning is a lesson, which may have words of its own in place of the coach's.
type learning struct{ coached bool }

func (c learning) terms() terms { return terms{coached: c.coached} }

func (learning) hear(l *Lobby, r *room, result table.Result) { l.remember(r, result) }

// trying is a finished round played again, which stays the player's last round.
type trying struct{}

func (trying) terms() terms { return terms{} }

func (trying) hear(l *Lobby, r *room, result table.Result) { l.study(r, result.Record) }
