package main

import (
	"fmt"
	"io"
	"os"

	"president/server"
	"president/server/records"
)

type replayCommand struct {
	File string `arg:"" help:"Records, one to a line; - is standard input."`
	Show bool   `env:"-" help:"Print each good round for reading."`
}

// Run checks every record, and fails if any is bad.
func (c *replayCommand) Run() error {
	return withInput(c.File, func(in io.Reader) error { return c.replay(in, os.Stdout) })
}

func (c *replayCommand) replay(in io.Reader, out io.Writer) error {
	return eachRecord(in, func(line recordLine) error {
		verdict := "ok"
		if line.fault != nil {
			verdict = server.English(line.fault)
		} else if c.Show {
			shown, err := records.Show(line.record)
			if err != nil {
				return err
			}
			verdict += "\n" + shown
		}
		_, err := fmt.Fprintf(out, "line %d: %s\n", line.number, verdict)
		return err
	})
}
