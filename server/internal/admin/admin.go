// Package admin is the commands that a host runs over SSH. Its caller has checked
// who is asking. docs/access.md describes them.
package admin

import (
	"fmt"
	"slices"
	"strings"

	"president/lobby"
)

// UsageError says that a command was asked for in the wrong way.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// command is one thing that can follow admin. Its argument is the rest of the
// line, so a name needs no quotes, which ssh would lose on the way.
type command struct {
	name, params, about string
	run                 func(host lobby.Admin, arg string) (answer string, err error)
}

// commands is in the order that help lists them.
func commands() []command {
	return []command{
		{"status", "", "the server in figures", status},
		{"tables", "", "every table, private ones too", tables},
		{"players", "", "who is connected, from where and with which key", players},
		{"kick", "NAME", "disconnect a player and free their seat", kick},
		{"ban", "TARGET", "keep out a player, a SHA256: fingerprint, an address or a network", ban},
		{"unban", "TARGET", "lift a ban", unban},
		{"bans", "", "list the bans", bans},
		{"mute", "NAME", "stop a player's chat", mute},
		{"unmute", "NAME", "let them chat again", unmute},
		{"close", "CODE", "send everyone at a table to the lobby", closeTable},
		{"announce", "TEXT", "tell everyone who is connected", announce},
		{"rename", renameParams, "change a player's name", rename},
		{"erase", "NAME", "delete a player's profile and history, for good", erase},
		{"help", "", "this list", help},
	}
}

// Run carries out the words that follow admin. Its answer has no final newline.
func Run(host lobby.Admin, words []string) (answer string, err error) {
	if len(words) == 0 {
		return help(host, "")
	}
	all := commands()
	i := slices.IndexFunc(all, func(cmd command) bool { return strings.EqualFold(cmd.name, words[0]) })
	if i < 0 {
		return "", UsageError(fmt.Sprintf("there is no admin command %.20q; admin help lists them", words[0]))
	}
	cmd, arg := all[i], strings.Join(words[1:], " ")
	if (arg == "") != (cmd.params == "") {
		return "", UsageError("usage: " + cmd.usage())
	}
	if answer, err = cmd.run(host, arg); err != nil {
		return "", err
	}
	return answer, nil
}

func (cmd command) usage() string { return strings.TrimSpace("admin " + cmd.name + " " + cmd.params) }

func help(lobby.Admin, string) (string, error) {
	var page []string
	for _, cmd := range commands() {
		page = append(page, cmd.usage()+": "+cmd.about+".")
	}
	return strings.Join(page, "\n"), nil
}
