// Package engine is the card game President: cards, rule sets, one round, and
// its record. It has no clock, goroutine, I/O or randomness of its own.
//
// One [Rules] value drives one state machine, [Position], which knows suits
// only where they matter and is cheap enough to copy and search. A [Round] wraps it with
// the real cards, the swap and the history, and checks every move. A [View] is
// the part of a round that one seat may know.
//
// Section numbers in comments and tests are those of docs/specification.md.
package engine
