package server

import (
	"encoding/json"
	"log/slog"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"president/engine"
	"president/lobby"
	"president/server/internal/sshtest"
	"president/table"
)

// history is what a data folder holds of a party's rounds.
type history struct {
	rounds  map[string][]lobby.PastRound // of each keyed member, newest first
	records map[roundKey]engine.Record
}

// readHistory goes by the lobby, as the pages' records have no table, number or rating.
func readHistory(t *testing.T, data string, members []*member) history {
	t.Helper()
	games, err := lobby.Open(lobby.Config{
		Data:   data,
		Rules:  engine.DefaultRules(),
		Timing: table.Timing{Turn: time.Hour, Swap: time.Hour, SeatHold: time.Hour},
		Log:    slog.New(slog.DiscardHandler),
	})
	must(t, err)
	defer games.Close()

	h := history{map[string][]lobby.PastRound{}, map[roundKey]engine.Record{}}
	for _, m := range members {
		if m.keys == nil {
			continue
		}
		reader := games.Reader(lobby.Arrival{User: m.name, Key: gossh.FingerprintSHA256(m.keys[0].PublicKey())})
		profile, err := reader.Profile("")
		must(t, err)
		rounds, err := reader.History(t.Context(), "", 0, profile.Rounds+1)
		must(t, err)
		checkCountedOnce(t, profile, rounds)
		h.rounds[m.name] = rounds
		for _, r := range rounds {
			h.records[roundKey{r.Table, r.Round}] = r.Record
		}
	}
	return h
}

// checkCountedOnce follows the rating back through the rounds of one table.
func checkCountedOnce(t *testing.T, profile lobby.Profile, rounds []lobby.PastRound) {
	t.Helper()
	if len(rounds) != profile.Rounds {
		t.Errorf("%s has played %d rounds, and has %d in the history", profile.Name, profile.Rounds, len(rounds))
	}
	rating := profile.Rating
	for i, r := range rounds {
		if i > 0 && r.Round >= rounds[i-1].Round {
			t.Errorf("%s played round %d after round %d", profile.Name, rounds[i-1].Round, r.Round)
		}
		if r.Rating != rating {
			t.Errorf("%s left round %d with %d, and went on with %d", profile.Name, r.Round, r.Rating, rating)
		}
		rating = r.Rating - r.Change
	}
}

// checkHistoryPages wants each member's page to be their whole history, in good records.
func checkHistoryPages(t *testing.T, program sshtest.Program, data string, members []*member, h history) {
	t.Helper()
	host := program.ServeFrom(t, data, unhurried...)
	for _, m := range members {
		if m.keys == nil {
			continue
		}
		page := sshtest.Dial(t, host.Addr, m.name, m.keys...).Run("history --json").Stdout
		var want strings.Builder
		for _, r := range h.rounds[m.name] {
			want.WriteString(recordLine(t, r.Record))
		}
		if page != want.String() {
			t.Errorf("the %d lines of %s's page are not the %d records that were kept", strings.Count(page, "\n"), m.name, len(h.rounds[m.name]))
		}
		for line := range strings.Lines(page) {
			_, err := engine.ReadRecord([]byte(line))
			must(t, err)
		}
		if got := program.Run(t, page, "replay", "-"); got.Status != exitDone {
			t.Errorf("replay of %s's page gave %+v", m.name, got)
		}
	}
}

func recordLine(t *testing.T, record engine.Record) string {
	t.Helper()
	line, err := json.Marshal(record)
	must(t, err)
	return string(line) + "\n"
}
