// Package admin is the commands that a host runs over SSH. Its caller has checked
// who is asking. docs/access.md describes them.
package admin

import (
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
)

// action carries out a command. Its argument is the rest of the line, so a name
// needs no quotes, which ssh would lose on the way.
type action func(host lobby.Admin, arg string) (answer string, err error)

func commands(door Door, backups Backups) frontend.Table[action] {
	return frontend.Table[action]{Prefix: "admin ", FreeText: true, Advice: inEnglish("admin help lists them"), Commands: []frontend.Command[action]{
		{Name: "status", About: inEnglish("the server in figures"), Action: overview{door, backups}.status},
		{Name: "download", About: inEnglish("fetch a new backup, as in admin download | tar -xvf - president-backups"), Action: backups.download},
		{Name: "backup", About: inEnglish("send a new backup's bare archive, for a program that stores it"), Action: backups.send},
		{Name: "tables", About: inEnglish("every table, private ones too"), Action: tables},
		{Name: "standing", About: inEnglish("every standing table, private ones too"), Action: standing},
		{Name: "players", About: inEnglish("who is connected, from where and with which key"), Action: players},
		{Name: "kick", Params: "NAME", About: inEnglish("disconnect a player and free their seat"), Action: kick},
		{Name: "ban", Params: "TARGET", About: inEnglish("keep out a player, a SHA256: fingerprint, an address or a network"), Action: ban},
		{Name: "unban", Params: "TARGET", About: inEnglish("lift a ban"), Action: unban},
		{Name: "bans", About: inEnglish("list the bans"), Action: bans},
		{Name: "invite", Params: "[NAME]", About: inEnglish("make a one-time code with which a friend's key lets itself in"), Action: door.invite},
		{Name: "allow", Params: "[KEY]", About: inEnglish("let in a public key, pasted here or sent as standard input"), Action: door.allow},
		{Name: "disallow", Params: "TARGET", About: inEnglish("take back a key or an invitation, by its name, fingerprint, line or code"), Action: door.disallow},
		{Name: "allowed", About: inEnglish("list the keys that get in, and the open invitations"), Action: door.allowed},
		{Name: "reload", About: inEnglish("read the allow, admins and password files again"), Action: door.reload},
		{Name: "mute", Params: "NAME", About: inEnglish("stop a player's chat"), Action: mute},
		{Name: "unmute", Params: "NAME", About: inEnglish("let them chat again"), Action: unmute},
		{Name: "close", Params: "CODE", About: inEnglish("send everyone at a table to the lobby"), Action: closeTable},
		{Name: "unkeep", Params: "NAME", About: inEnglish("end a standing table, and delete its standings"), Action: unkeep},
		{Name: "announce", Params: "TEXT", About: inEnglish("tell everyone who is connected"), Action: announce},
		{Name: "rename", Params: renameParams, About: inEnglish("change a player's name"), Action: rename},
		{Name: "erase", Params: "NAME", About: inEnglish("delete a player's profile, history and keys, for good"), Action: door.erase},
		{Name: "help", About: inEnglish("this list"), Action: help},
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

func help(lobby.Admin, string) (string, error) {
	return commands(Door{}, Backups{}).Help(narrate.English), nil
}

// inEnglish is words for the host, which no catalogue translates.
func inEnglish(text string) message.Message { return message.Just(message.Text(text)) }
