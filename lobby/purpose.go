package lobby

import (
	"president/engine"
	"president/table"
)

// A purpose is what a room is for. All that differs between rooms follows from it.
type purpose interface {
	terms() terms
	// hear is told of each round that ends in the room, in the step that saves it.
	hear(*Lobby, *room, table.Result)
	// follow is told of every step, before anyone sees it.
	follow(*Lobby, *room, table.Effects)
	// left is told of a player who is about to leave.
	left(*Lobby, *player, table.Departure)
	// closed is told when the room has closed.
	closed(*Lobby)
	// answer is a bot's choice, if the purpose has its own.
	answer(engine.View) (cards, with engine.Cards, own bool)
	// show adds to the view of someone in the room.
	show(*View)
}

// ordinary is what a purpose does unless it says otherwise.
type ordinary struct{}

func (ordinary) hear(*Lobby, *room, table.Result)                        {}
func (ordinary) follow(*Lobby, *room, table.Effects)                     {}
func (ordinary) left(*Lobby, *player, table.Departure)                   {}
func (ordinary) closed(*Lobby)                                           {}
func (ordinary) answer(engine.View) (cards, with engine.Cards, own bool) { return nil, nil, false }
func (ordinary) show(*View)                                              {}

// terms is how the lobby treats the rooms of a purpose.
type terms struct {
	listed   bool // its code finds it, and the lobby lists it unless it is private
	rated    bool // it shows ratings, and its rounds go into careers and histories
	saved    bool // it outlasts a restart
	binding  bool // its players must leave it before they can go elsewhere
	coached  bool
	fleeting bool // no place is held in it for someone whose connection drops
}

// openPlay is a table that people opened, or quick play did.
type openPlay struct{ ordinary }

func (openPlay) terms() terms {
	return terms{listed: true, rated: true, saved: true, binding: true, coached: true}
}

func (openPlay) hear(l *Lobby, r *room, result table.Result) {
	l.remember(r, result)
	l.study(r, result.Record)
}

// learning is a lesson, which may have words of its own in place of the coach's.
type learning struct {
	ordinary
	coached bool
}

func (c learning) terms() terms { return terms{coached: c.coached} }

func (learning) hear(l *Lobby, r *room, result table.Result) { l.remember(r, result) }

// trying is a finished round played again, which stays the player's last round.
type trying struct{ ordinary }

func (trying) terms() terms { return terms{} }

func (trying) hear(l *Lobby, r *room, result table.Result) { l.study(r, result.Record) }
