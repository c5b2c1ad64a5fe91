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

// maxRecord is the longest line that is read, far above any real record.
const maxRecord = 1 << 20

var errLineTooLong = errors.New("longer than 1 MB, which no record is")

// withInput gives read a file, or for - standard input.
func withInput(name string, read func(io.Reader) error) error {
	if name == "-" {
		return read(os.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read
	return read(file)
}

// recordLine is a line of a file of records.
type recordLine struct {
	number int // from 1, blank lines included
	record engine.Record
	fault  error
}

// eachRecord visits every line that is not blank, until a visit fails. If any record
// was bad, it fails at the end.
func eachRecord(in io.Reader, visit func(recordLine) error) error {
	text := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(text, maxRecord+len("\r\n"))
	records, bad := 0, 0
	for number := 1; ; number++ {
		written, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return fmt.Errorf("bad records: %d of %d", bad, records)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, errLineTooLong):
			return err
		case err == nil && len(written) == 0:
			continue
		}

		line := recordLine{number: number, fault: err}
		if records++; err == nil {
			line.record, line.fault = engine.ReadRecord(written)
		}
		if line.fault != nil {
			bad++
		}
		if err := visit(line); err != nil {
			return err
		}
	}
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
