package pages

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/lobby"
	"president/server/internal/narrate"
)

const (
	latestRounds = 15 // on the text page, which then fits a screen
	batchRounds  = 20 // read at a time, so that a long history takes little memory
)

// History tells what the player of this name has played, newest first. An empty name
// is the reader's own. For a program it is every finished round, as plain records.
func History(ctx context.Context, w io.Writer, reader lobby.Reader, name string, format Format) error {
	if format == JSON {
		return writeRecords(ctx, w, reader, name)
	}
	profile, err := reader.Profile(name)
	if err != nil {
		return err
	}
	rounds, err := reader.Ledger(ctx, name, 0, latestRounds)
	if err != nil {
		return err
	}
	private, err := reader.PrivateRounds(ctx, name)
	if err != nil {
		return err
	}
	page := profileText(profile)
	if len(rounds) > 0 {
		page = slices.Concat(page, []string{""}, roundsText(rounds))
	}
	if private > 0 {
		page = append(page, "", narrate.PrivateRounds(private).Spoken)
	}
	return writeText(w, page...)
}

func writeRecords(ctx context.Context, w io.Writer, reader lobby.Reader, name string) error {
	for before := lobby.RoundID(0); ; {
		rounds, err := reader.History(ctx, name, before, batchRounds)
		if err != nil || len(rounds) == 0 {
			return err
		}
		if err := writeJSON(w, rounds, func(r lobby.PastRound) engine.Record { return r.Record }); err != nil {
			return err
		}
		before = rounds[len(rounds)-1].ID
	}
}

func profileText(p lobby.Profile) []string {
	games := []string{"Games won", strconv.Itoa(p.Games)}
	rounds := fmt.Sprintf("%d finished, %d forfeited", p.Rounds, p.Forfeits)
	switch rated := p.Rounds + p.Forfeits; {
	case rated+p.Unrated == 0:
		return []string{p.Name + " has not finished a round yet."}
	case rated == 0:
		return Columns(withAccuracy(p, [][]string{{"Player", p.Name}, {"Rating", "none yet"}, {"Rounds", fmt.Sprintf("%d unrated", p.Unrated)}, games}))
	case p.Unrated > 0:
		rounds += fmt.Sprintf(", and %d unrated", p.Unrated)
	}
	var places []string
	for place, times := range p.Places {
		if times > 0 {
			places = append(places, fmt.Sprintf("%s: %d", english.Ordinal(place+1), times))
		}
	}
	return Columns(withAccuracy(p, [][]string{
		{"Player", p.Name},
		{"Rating", ratingText(p.Rating, p.Provisional)},
		{"Rounds", rounds},
		games,
		{"Places", strings.Join(append(places, fmt.Sprintf("last: %d", p.Lasts)), ", ")},
		{"Longest reign", strconv.Itoa(p.LongestReign)},
		{"Last to first", strconv.Itoa(p.Climbs)},
	}))
}

// withAccuracy adds a row for the trend, once a round has been judged.
func withAccuracy(p lobby.Profile, rows [][]string) [][]string {
	if len(p.Accuracy) == 0 {
		return rows
	}
	return append(rows, []string{"Accuracy", narrate.AccuracyTrend(p.Accuracy).Spoken})
}

func roundsText(rounds []lobby.PastRound) []string {
	rows := [][]string{{"Ended (UTC)", "Table", "Round", "Place", "Rating", "Change", ""}}
	for _, r := range rounds {
		rating, change := strconv.Itoa(r.Rating), fmt.Sprintf("%+d", r.Change)
		if r.Unrated {
			rating, change = "unrated", ""
		}
		rows = append(rows, []string{
			r.Ended.UTC().Format("2006-01-02 15:04"),
			tableText(r.Table, r.Private),
			strconv.Itoa(r.Round),
			placeText(r),
			rating,
			change,
			narrate.Cause(r.Cause).Note,
		})
	}
	return Columns(rows)
}

func placeText(r lobby.PastRound) string {
	if !r.Cause.PlaceStands() {
		return narrate.Cause(r.Cause).Short.String()
	}
	return fmt.Sprintf("%s of %d", english.Ordinal(slices.Index(r.Record.Finish, r.Seat)+1), len(r.Record.Finish))
}
