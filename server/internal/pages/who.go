package pages

import (
	"io"

	"president/lobby"
	"president/table"
)

type presenceLine struct {
	Name    string     `json:"name"`
	Guest   bool       `json:"guest"`
	Doing   string     `json:"doing"`
	Table   table.Code `json:"table,omitempty"`
	Private bool       `json:"private"`
}

// Who lists the people who are connected.
func Who(w io.Writer, reader lobby.Reader, format Format) error {
	present := reader.Who()
	if format == JSON {
		return writeJSON(w, present, func(p lobby.Presence) presenceLine {
			return presenceLine{p.Name, p.Guest, p.Doing.String(), p.Table, p.Private}
		})
	}
	if len(present) == 0 {
		return writeText(w, "Nobody is here.")
	}
	rows := [][]string{{"Player", "Doing", "Table"}}
	for _, p := range present {
		if p.Guest {
			p.Name += " (guest)"
		}
		rows = append(rows, []string{p.Name, p.Doing.String(), tableText(p.Table, p.Private)})
	}
	return writeText(w, Columns(rows)...)
}

// tableText names a table, whose code is empty if the reader may not know it.
func tableText(code table.Code, private bool) string {
	switch {
	case !private:
		return string(code)
	case code == "":
		return "(private)"
	}
	return string(code) + " (private)"
}
