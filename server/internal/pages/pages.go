// Package pages is what a visitor can look up without sitting down: who is here, who
// is best, what a player has played, and how a table stands. docs/protocol.md
// describes them.
package pages

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"president/engine/message"
	"president/server/internal/narrate"
)

// Format is who a page is written for.
type Format uint8

// The formats.
const (
	Text Format = iota // for a person
	JSON               // JSON Lines, for a program
)

// writeJSON writes one line for each item.
func writeJSON[Item, Line any](w io.Writer, items []Item, line func(Item) Line) error {
	out := json.NewEncoder(w)
	for _, item := range items {
		if err := out.Encode(line(item)); err != nil {
			return err
		}
	}
	return nil
}

func writeText(w io.Writer, lines ...string) error {
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

// Columns lines up rows of equal length. Package tabwriter would count a wide
// character in a name as one cell.
func Columns(rows [][]string) []string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)+2))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// headed starts a page's rows with its headings.
func headed(printer *narrate.Printer, headings ...message.Key) [][]string {
	row := make([]string, len(headings))
	for i, key := range headings {
		row[i] = printer.Key(key)
	}
	return [][]string{row}
}

func ratingText(rating int, provisional bool) message.Message {
	return message.New("cell.rating").Int("rating", rating).If(provisional, "provisional")
}
