package main

import (
	"context"
	"io"
	"log/slog"
	"os"

	"charm.land/log/v2"
	"github.com/charmbracelet/colorprofile"
)

// textLog is the log for people to read. It returns the errors of its writes, which
// the library hides while it keeps every unwritten line in memory. It handles one line
// at a time.
type textLog struct {
	slog.Handler

	out *errorKeeper
}

func newTextLog(w io.Writer) textLog {
	out := &errorKeeper{w: w}
	handler := log.NewWithOptions(out, log.Options{ReportTimestamp: true})
	handler.SetColorProfile(colorprofile.Detect(w, os.Environ()))
	return textLog{handler, out}
}

func (l textLog) Handle(ctx context.Context, record slog.Record) error {
	if err := l.Handler.Handle(ctx, record); err != nil {
		return err
	}
	return l.out.err
}

func (l textLog) WithAttrs(attrs []slog.Attr) slog.Handler {
	return textLog{l.Handler.WithAttrs(attrs), l.out}
}

func (l textLog) WithGroup(name string) slog.Handler {
	return textLog{l.Handler.WithGroup(name), l.out}
}

// errorKeeper is a writer that always succeeds, and keeps the last write's real error.
type errorKeeper struct {
	w   io.Writer
	err error
}

func (k *errorKeeper) Write(line []byte) (int, error) {
	_, k.err = k.w.Write(line)
	return len(line), nil
}
