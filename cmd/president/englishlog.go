package main

import (
	"context"
	"log/slog"

	"president/server"
)

// englishLog words the errors in a log's lines, as the game's own are only keys and values.
type englishLog struct{ slog.Handler }

func (l englishLog) Handle(ctx context.Context, record slog.Record) error {
	worded := slog.NewRecord(record.Time, record.Level, record.Message, record.PC)
	for attr := range record.Attrs {
		if err, ok := attr.Value.Any().(error); ok {
			attr.Value = slog.StringValue(server.English(err))
		}
		worded.AddAttrs(attr)
	}
	return l.Handler.Handle(ctx, worded)
}

func (l englishLog) WithAttrs(attrs []slog.Attr) slog.Handler {
	return englishLog{l.Handler.WithAttrs(attrs)}
}

func (l englishLog) WithGroup(name string) slog.Handler { return englishLog{l.Handler.WithGroup(name)} }
