// Package admin is the commands that a host runs over SSH. Its caller has checked
// who is asking. docs/access.md describes them.
package admin

import (
	"strings"

	"president/lobby"
	"president/server/internal/frontend"
)

// action carries out a command. Its argument is the rest of the line, so a name
// needs no quotes, which ssh would lose on the way.
type action func(host lobby.Admin, arg string) (answer string, err error)

func commands(door Door, backups Backups) frontend.Table[action] {
	return frontend.Table[action]{Prefix: "admin ", FreeText: true, Advice: "admin help lists them", Commands: []frontend.Command[action]{
		{Name: "status", About: "the server in figures", Action: overview{door, backups}.status},
		{Name: "download", About: "fetch a new backup, as in admin download | tar -xvf - president-backups", Action: backups.download},
		{Name: "backup", About: "send a new backup's bare archive, for a program that stores it", Action: backups.send},
		{Name: "tables", About: "every table, private ones too", Action: tables},
		{Name: "standing", About: "every standing table, private ones too", Action: standing},
		{Name: "players", About: "who is connected, from where and with which key", Action: players},
		{Name: "kick", Params: "NAME", About: "disconnect a player and free their seat", Action: kick},
		{Name: "ban", Params: "TARGET", About: "keep out a player, a SHA256: fingerprint, an address or a network", Action: ban},
		{Name: "unban", Params: "TARGET", About: "lift a ban", Action: unban},
		{Name: "bans", About: "list the bans", Action: bans},
		{Name: "invite", Params: "[NAME]", About: "make a one-time code with which a friend's key lets itself in", Action: door.invite},
		{Name: "allow", Params: "[KEY]", About: "let in a public key, pasted here or sent as standard input", Action: door.allow},
		{Name: "disallow", Params: "TARGET", About: "take back a key or an invitation, by its name, fingerprint, line or code", Action: door.disallow},
		{Name: "allowed", About: "list the keys that get in, and the open invitations", Action: door.allowed},
		{Name: "reload", About: "read the allow, admins and password files again", Action: door.reload},
		{Name: "mute", Params: "NAME", About: "stop a player's chat", Action: mute},
		{Name: "unmute", Params: "NAME", About: "let them chat again", Action: unmute},
		{Name: "close", Params: "CODE", About: "send everyone at a table to the lobby", Action: closeTable},
		{Name: "unkeep", Params: "NAME", About: "end a standing table, and delete its standings", Action: unkeep},
		{Name: "announce", Params: "TEXT", About: "tell everyone who is connected", Action: announce},
		{Name: "rename", Params: renameParams, About: "change a player's name", Action: rename},
		{Name: "erase", Params: "NAME", About: "delete a player's profile, history and keys, for good", Action: door.erase},
		{Name: "help", About: "this list", Action: help},
	}}
}

// Run carries out the words that follow admin. Its answer has no final newline,
// and is empty if the command has sent its own output.
func Run(host lobby.Admin, door Door, backups Backups, words []string) (answer string, err error) {
	if len(words) == 0 {
		return help(host, "")
	}
	all := commands(door, backups)
	cmd, err := all.Find(words[0])
	if err != nil {
		return "", err
	}
	if err := all.Check(cmd, words[1:]); err != nil {
		return "", err
	}
	if answer, err = cmd.Action(host, strings.Join(words[1:], " ")); err != nil {
		return "", err
	}
	return answer, nil
}

func help(lobby.Admin, string) (string, error) { return commands(Door{}, Backups{}).Help(), nil }
