package engine

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// faultError is the first thing wrong with a record, in order of play.
type faultError struct {
	Move int // counted from 1; 0 if the fault is in the deal, the swap or the finish
	Err  error
}

func (f *faultError) Error() string {
	if f.Move == 0 {
		return f.Err.Error()
	}
	return fmt.Sprintf("move %d: %v", f.Move, f.Err)
}

func (f *faultError) Unwrap() error { return f.Err }

// writtenRecord puts off reading whatever comes after the deal, so that a
// misspelt card in a late move does not hide an earlier fault.
type writtenRecord struct {
	Record
	Swaps  []json.RawMessage `json:"swaps"`
	Moves  []json.RawMessage `json:"moves"`
	Finish json.RawMessage   `json:"finish"`
}

// ReadRecord reads one line of JSON and checks it from the deal to the finish.
// The error names the first fault, and begins "move 12: " if it is in a move.
func ReadRecord(line []byte) (Record, error) {
	var written writtenRecord
	if err := decode(line, &written); err != nil {
		return Record{}, &faultError{Err: err}
	}
	rec := written.Record
	for _, raw := range written.Swaps {
		swap := Swap{From: NoSeat, To: NoSeat}
		if err := decode(raw, &swap); err != nil {
			return Record{}, &faultError{Err: fmt.Errorf("swap: %w", err)}
		}
		rec.Swaps = append(rec.Swaps, swap)
	}

	var unreadable error
	for i, raw := range written.Moves {
		move := Move{Seat: NoSeat}
		if err := decode(raw, &move); err != nil {
			unreadable = &faultError{i + 1, err}
			break
		}
		rec.Moves = append(rec.Moves, move)
	}
	round, err := rec.Replay(len(rec.Moves))
	if err != nil {
		return Record{}, err
	}
	if unreadable != nil {
		return Record{}, unreadable
	}

	if written.Finish != nil && decode(written.Finish, &rec.Finish) != nil {
		return Record{}, &faultError{Err: errors.New("finish must be a list of seats")}
	}
	if err := cmp.Or(rec.checkFinish(round), rec.checkCovered()); err != nil {
		return Record{}, &faultError{Err: err}
	}
	return rec, nil
}

// decode is json.Unmarshal with errors that speak of the record, and not of Go.
func decode[T any](data []byte, into *T) error {
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not JSON, at byte %d: %w", syntax.Offset, err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("expected a JSON object, and found %.40s", wrong.Value)
		}
		return fmt.Errorf("%s cannot hold %.40s", strings.TrimPrefix(wrong.Field, "Record."), wrong.Value)
	}
	return err
}
