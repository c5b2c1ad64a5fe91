package admin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"president/lobby"
	"president/server/internal/pages"
)

// overview is what the status needs besides the lobby.
type overview struct {
	door    Door
	backups Backups
}

func (o overview) status(host lobby.Admin, _ string) (string, error) {
	s := host.Status()
	saving := "working"
	if !s.Saving {
		saving = "failing; the log says why"
	}
	reload := "nothing has failed"
	if fault := o.door.Guard.ReloadFault(); fault != nil {
		reload = "failed: " + strings.ReplaceAll(fault.Error(), "\n", "; ")
	}
	return grid([][]string{
		{"Up for", time.Since(s.Started).Round(time.Second).String()},
		{"Connected", strconv.Itoa(s.Connected)},
		{"Tables", strconv.Itoa(s.Tables)},
		{"Players on record", strconv.Itoa(s.Profiles)},
		{"Rounds played", strconv.Itoa(s.Rounds)},
		{"Bans", strconv.Itoa(s.Bans)},
		{"Reload", reload},
		{"Backups", o.backups.Status()},
		{"Saving", saving},
	}), nil
}

func tables(host lobby.Admin, _ string) (string, error) {
	rows := [][]string{{"Table", "Round", "Bots", "Waiting", "Watching", "Players", "Rules"}}
	for _, t := range host.Tables() {
		rows = append(rows, []string{
			marked(string(t.Code), t.Private, "private"), strconv.Itoa(t.Rounds), t.Bots.String(),
			strconv.Itoa(t.Waiting), strconv.Itoa(t.Watchers), strings.Join(t.Humans, ", "), t.Rules.String(),
		})
	}
	for _, b := range host.Tournaments() {
		code := marked(marked(string(b.Code), true, "tournament"), b.Format.Setup.Private, "private")
		players := fmt.Sprintf("%d, with %s as host", len(b.Standings), b.Host)
		rows = append(rows, []string{code, string(b.Stage), b.Format.Setup.Bots.String(), "", "", players, b.Format.MatchSetup().Rules.String()})
	}
	return list(rows, "There are no tables."), nil
}

func standing(host lobby.Admin, _ string) (string, error) {
	rows := [][]string{{"Name", "Keeper", "Now", "Players", "Rules"}}
	for _, t := range host.StandingTables() {
		now := "closed"
		if t.Open {
			now = "open"
		}
		rows = append(rows, []string{marked(string(t.Name), t.Private, "private"), t.Keeper, now, strings.Join(t.Players, ", "), t.Rules.String()})
	}
	return list(rows, "There are no standing tables."), nil
}

func players(host lobby.Admin, _ string) (string, error) {
	rows := [][]string{{"Player", "Doing", "Table", "Address", "Key"}}
	for _, p := range host.Players() {
		rows = append(rows, []string{marked(p.Name, p.Muted, "muted"), p.Doing.String(), string(p.Table), p.Addr.String(), cmp.Or(p.Key, "guest")})
	}
	return list(rows, "Nobody is here."), nil
}

func bans(host lobby.Admin, _ string) (string, error) {
	rows := [][]string{{"Banned", "Since", "Player"}}
	for _, b := range host.Bans() {
		rows = append(rows, []string{b.Target(), b.Since.Format(time.DateOnly), b.Player})
	}
	return list(rows, "There are no bans."), nil
}

func marked(text string, is bool, mark string) string {
	if is {
		return text + " (" + mark + ")"
	}
	return text
}

// list is the rows, unless they are only a heading.
func list(rows [][]string, none string) string {
	if len(rows) == 1 {
		return none
	}
	return grid(rows)
}

func grid(rows [][]string) string { return strings.Join(pages.Columns(rows), "\n") }
