package main

import (
	"os"
	"reflect"

	"github.com/alecthomas/kong"

	"president/cmd/president/internal/completion"
	"president/engine"
	"president/engine/bot"
)

type completionCommand struct {
	Shell completion.Shell `arg:"" enum:"bash,zsh,fish" help:"One of bash, zsh and fish."`
}

func (c *completionCommand) Run(ctx *kong.Context) error {
	var presets, levels []string
	for preset := range engine.Daifugo + 1 {
		presets = append(presets, preset.String())
	}
	for _, level := range bot.Levels() {
		levels = append(levels, level.String())
	}
	return completion.Write(os.Stdout, c.Shell, ctx.Model, completion.Choices{
		reflect.TypeFor[engine.Rules](): presets,
		reflect.TypeFor[bot.Level]():    levels,
	})
}
