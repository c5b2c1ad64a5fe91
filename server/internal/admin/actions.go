package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/frontend"
)

const renameParams = "NAME to NEW"

func kick(host lobby.Admin, name string) (string, error) {
	return "Kicked " + name + ".", host.Kick(name)
}

func mute(host lobby.Admin, name string) (string, error) {
	return "Muted " + name + ".", host.Mute(name, true)
}

func unmute(host lobby.Admin, name string) (string, error) {
	return "Unmuted " + name + ".", host.Mute(name, false)
}

// erase says which of the player's keys still get in, and why.
func (d Door) erase(host lobby.Admin, name string) (string, error) {
	keys := host.KeysOf(name)
	if err := host.Erase(name); err != nil {
		return "", err
	}
	said := []string{"Erased " + name + "."}
	for _, key := range keys {
		if file := d.fileOf(key); file != "" {
			said = append(said, key+" is in the "+file+", which only the host edits, and still gets in.")
		}
		if slices.ContainsFunc(host.Admissions(), func(a lobby.Admission) bool { return a.Key == key }) {
			said = append(said, key+" is another player's key too, and still gets in.")
		}
	}
	return strings.Join(said, "\n"), nil
}

func closeTable(host lobby.Admin, code string) (string, error) {
	return "Closed table " + strings.ToUpper(code) + ".", host.CloseTable(code)
}

func unkeep(host lobby.Admin, name string) (string, error) {
	return "Ended the standing table " + name + ".", host.Unkeep(name)
}

func announce(host lobby.Admin, text string) (string, error) {
	told, err := host.Announce(text)
	return fmt.Sprintf("Announced to %d connected.", told), err
}

func ban(host lobby.Admin, target string) (string, error) {
	made, err := host.Ban(target)
	return "Banned " + targets(made) + ".", err
}

func unban(host lobby.Admin, target string) (string, error) {
	lifted, err := host.Unban(target)
	return "Unbanned " + targets(lifted) + ".", err
}

func targets(bans []lobby.Ban) string {
	var all []string
	for _, b := range bans {
		all = append(all, b.Target())
	}
	return strings.Join(all, ", ")
}

// rename splits at the first "to" that follows a player's name, since a name can
// hold that word too. Two single words need none.
func rename(host lobby.Admin, arg string) (answer string, err error) {
	words := strings.Fields(arg)
	if len(words) == 2 && !strings.EqualFold(words[1], "to") {
		words = []string{words[0], "to", words[1]}
	}
	err = frontend.Usage("admin rename " + renameParams)
	for i := 1; i < len(words)-1; i++ {
		if !strings.EqualFold(words[i], "to") {
			continue
		}
		name, to := strings.Join(words[:i], " "), strings.Join(words[i+1:], " ")
		if err = host.Rename(name, to); !errors.Is(err, lobby.ErrNoSuchPlayer) {
			return "Renamed " + name + " to " + to + ".", err
		}
	}
	return "", err
}
