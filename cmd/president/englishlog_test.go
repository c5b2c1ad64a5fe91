package main

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"president/lobby"
	"president/table"
)

func TestTheLogWordsEveryRefusalInAnError(t *testing.T) {
	var out strings.Builder
	log := slog.New(englishLog{slog.NewJSONHandler(&out, nil)}).With("table", "ABCD")
	log.Error("failed", "error", errors.Join(fmt.Errorf("ann: %w", lobby.ErrNoTable), table.ErrMovedOn))
	if want := `"error":"ann: you are not at a table\ntoo late: the table has moved on"`; !strings.Contains(out.String(), want) {
		t.Errorf("got %s, want %s", &out, want)
	}
}
