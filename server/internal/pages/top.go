package pages

import (
	"io"
	"strconv"

	"president/lobby"
	"president/server/internal/narrate"
)

// How many players the leaderboard holds.
const (
	topText = 20 // more would scroll the best off a screen
	topJSON = 1000
)

type profileLine struct {
	Name         string `json:"name"`
	Rating       int    `json:"rating"`
	Provisional  bool   `json:"provisional"`
	Rounds       int    `json:"rounds"`
	Places       []int  `json:"places"`
	Lasts        int    `json:"lasts"`
	Forfeits     int    `json:"forfeits"`
	LongestReign int    `json:"longest_reign"`
	Climbs       int    `json:"climbs"`
	Games        int    `json:"games"`
	Accuracy     []int  `json:"accuracy"`
	Tournaments  int    `json:"tournaments"`
}

// Top lists the rated players, best first.
func Top(w io.Writer, printer *narrate.Printer, reader lobby.Reader, format Format) error {
	if format == JSON {
		return writeJSON(w, reader.Top(topJSON), func(p lobby.Profile) profileLine {
			places, accuracy := append([]int{}, p.Places...), append([]int{}, p.Accuracy...) // never null
			return profileLine{p.Name, p.Rating, p.Provisional, p.Rounds, places, p.Lasts, p.Forfeits, p.LongestReign, p.Climbs, p.Games, accuracy, p.Tournaments}
		})
	}
	best := reader.Top(topText)
	if len(best) == 0 {
		return writeText(w, printer.Key("cell.no-ratings"))
	}
	rows := headed(printer, "heading.number", "heading.player", "heading.rounds", "heading.games", "heading.rating")
	for i, p := range best {
		rows = append(rows, []string{strconv.Itoa(i + 1), p.Name, strconv.Itoa(p.Rounds), strconv.Itoa(p.Games), printer.Text(ratingText(p.Rating, p.Provisional))})
	}
	return writeText(w, Columns(rows)...)
}
