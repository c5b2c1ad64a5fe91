package pages

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
)

const (
	latestRounds = 15 // on the text page, which then fits a screen
	batchRounds  = 20 // read at a time, so that a long history takes little memory
)

// History tells what the player of this name has played, newest first. An empty name
// is the reader's own. For a program it is every finished round, as plain records.
func History(ctx context.Context, w io.Writer, printer *narrate.Printer, reader lobby.Reader, name string, format Format) error {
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
	page := profileText(printer, profile)
	if len(rounds) > 0 {
		page = slices.Concat(page, []string{""}, roundsText(printer, rounds))
	}
	if private > 0 {
		page = append(page, "", printer.PrivateRounds(private).Spoken)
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

func profileText(printer *narrate.Printer, p lobby.Profile) []string {
	rated := p.Rounds+p.Forfeits > 0
	rating, rounds := ratingText(p.Rating, p.Provisional), message.New("cell.rounds")
	switch {
	case !rated && p.Unrated == 0:
		return []string{printer.Text(message.New("cell.no-rounds").Text("name", p.Name))}
	case !rated:
		rating, rounds = message.New("cell.no-rating"), message.New("cell.unrated-rounds")
	case p.Unrated > 0:
		rounds = message.New("cell.mixed-rounds")
	}
	var rows [][]string
	row := func(heading message.Key, value message.Value) {
		rows = append(rows, []string{printer.Key(heading), printer.Text(message.Just(value))})
	}
	row("heading.player", message.Text(p.Name))
	row("heading.rating", rating)
	row("heading.rounds", rounds.Int("finished", p.Rounds).Int("forfeited", p.Forfeits).Int("unrated", p.Unrated))
	row("heading.games", message.Number(p.Games))
	if rated {
		row("heading.places", placeCounts(p))
		row("heading.reign", message.Number(p.LongestReign))
		row("heading.climbs", message.Number(p.Climbs))
	}
	if len(p.Accuracy) > 0 {
		row("heading.accuracy", message.Text(printer.AccuracyTrend(p.Accuracy).Spoken))
	}
	return Columns(rows)
}

func placeCounts(p lobby.Profile) message.Message {
	var places []message.Message
	for place, times := range p.Places {
		if times > 0 {
			places = append(places, message.New("cell.place-count").With("place", message.Ordinal(place+1)).Count(times))
		}
	}
	return message.Commas(append(places, message.New("cell.last-count").Count(p.Lasts))...)
}

func roundsText(printer *narrate.Printer, rounds []lobby.PastRound) []string {
	rows := headed(printer, "heading.ended", "heading.table", "heading.round", "heading.place", "heading.rating", "heading.change", "")
	for _, r := range rounds {
		rating, change := strconv.Itoa(r.Rating), fmt.Sprintf("%+d", r.Change)
		if r.Unrated {
			rating, change = printer.Key("cell.unrated"), ""
		}
		rows = append(rows, []string{
			r.Ended.UTC().Format("2006-01-02 15:04"),
			tableText(printer, r.Table, r.Private),
			strconv.Itoa(r.Round),
			placeText(printer, r),
			rating,
			change,
			printer.Cause(r.Cause).Note,
		})
	}
	return Columns(rows)
}

func placeText(printer *narrate.Printer, r lobby.PastRound) string {
	if !r.Cause.PlaceStands() {
		return printer.Cause(r.Cause).Short.String()
	}
	place := message.Ordinal(slices.Index(r.Record.Finish, r.Seat) + 1)
	return printer.Text(message.New("cell.place").With("place", place).Count(len(r.Record.Finish)))
}
