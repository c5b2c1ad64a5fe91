package main

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"

	"president/table"
)

// The most columns of a server's name and of its message, which the smallest lobby has room for.
const maxServerName, maxMOTD = 34, 100

// serverName is what the lobby calls the server.
type serverName string

func (n *serverName) UnmarshalText(text []byte) error {
	line, err := cleanLine(text, maxServerName)
	*n = serverName(line)
	return err
}

// motd is the message of the day.
type motd string

func (m *motd) UnmarshalText(text []byte) error {
	line, err := cleanLine(text, maxMOTD)
	*m = motd(line)
	return err
}

func cleanLine(text []byte, columns int) (string, error) {
	line := table.Clean(string(text))
	if width := ansi.StringWidthWc(line); width > columns {
		return "", fmt.Errorf("this is %d columns wide, and the most is %d", width, columns)
	}
	return line, nil
}
