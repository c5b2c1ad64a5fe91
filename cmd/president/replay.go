package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"president/engine"
)

// maxRecord is the longest line that replay reads, far above any real record.
const maxRecord = 1 << 20

var errLineTooLong = errors.New("longer than 1 MB, which no record is")

type replayCommand struct {
	File string `arg:"" help:"Records, one to a line; - is standard input."`
	Show bool   `env:"-" help:"Print each good round for reading."`
}

// Run checks every record, and fails if any is bad.
func (c *replayCommand) Run() error {
	in := os.Stdin
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // only read
		in = file
	}
	return c.replay(in, os.Stdout)
}

func (c *replayCommand) replay(in io.Reader, out io.Writer) error {
	text := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(text, maxRecord+len("\r\n"))
	records, bad := 0, 0
	for number := 1; ; number++ {
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return fmt.Errorf("bad records: %d of %d", bad, records)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, errLineTooLong):
			return err
		case err == nil && len(line) == 0:
			continue
		}

		verdict := ""
		if records++; err == nil {
			verdict, err = c.check(line)
		}
		if err != nil {
			verdict = err.Error()
			bad++
		}
		if _, err := fmt.Fprintf(out, "line %d: %s\n", number, verdict); err != nil {
			return err
		}
	}
}

func (c *replayCommand) check(line []byte) (string, error) {
	record, err := engine.ReadRecord(line)
	if err != nil || !c.Show {
		return "ok", err
	}
	shown, err := show(record)
	return "ok\n" + shown, err
}

// readLine is the next line, trimmed. A line that is too long is passed over
// without being kept.
func readLine(r *bufio.Reader) ([]byte, error) {
	line, more, err := r.ReadLine()
	if !more && len(line) <= maxRecord {
		return bytes.Trim(line, " \t\r\ufeff"), err // files joined together have a mark at each start
	}
	for more { // an error ends the line too, and comes up again on the next read
		_, more, _ = r.ReadLine()
	}
	return nil, errLineTooLong
}
