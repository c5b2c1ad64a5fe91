// Package completion writes a shell's completion script from the model that parses the
// command line, so that the two cannot differ.
package completion

import (
	"embed"
	"io"
	"reflect"
	"slices"
	"strings"
	"text/template"

	"github.com/alecthomas/kong"
)

// Shell is bash, zsh or fish.
type Shell string

// Choices is the words to offer for a value, by its type.
type Choices map[reflect.Type][]string

//go:embed *.tmpl
var scripts embed.FS

// program is what a script is made from.
type program struct {
	Bare     command // before any command is named
	Commands []command
}

type command struct {
	Name, Help string
	Flags      []flag
	Argument   value
}

type flag struct {
	Name, Help string
	IsSwitch   bool
	Repeats    bool
	Value      value
}

// value is what to offer: files, some words with spaces between them, or nothing.
type value struct {
	Files bool
	Words string
}

// Write writes the script for a program with one level of commands, one of them the default.
func Write(w io.Writer, shell Shell, app *kong.Application, choices Choices) error {
	script, err := template.New(string(shell)+".tmpl").Funcs(template.FuncMap{
		"zsh":  strings.NewReplacer(`'`, `'\''`, `\`, `\\`, `[`, `\[`, `]`, `\]`, `:`, `\:`).Replace,
		"fish": strings.NewReplacer(`'`, `\'`, `\`, `\\`).Replace,
	}).ParseFS(scripts, string(shell)+".tmpl")
	if err != nil {
		return err
	}
	p := program{Bare: choices.command(app.DefaultCmd)}
	for _, node := range app.Children {
		p.Commands = append(p.Commands, choices.command(node))
	}
	return script.Execute(w, p)
}

func (c Choices) command(node *kong.Node) command {
	cmd := command{Name: node.Name, Help: firstSentence(node.Help)}
	for _, f := range slices.Concat(node.AllFlags(true)...) {
		cmd.Flags = append(cmd.Flags, flag{
			Name: f.Name, Help: firstSentence(f.Help), IsSwitch: f.IsBool(), Repeats: f.IsSlice(), Value: c.value(f.Value),
		})
	}
	if len(node.Positional) > 0 {
		cmd.Argument = c.value(node.Positional[0])
	}
	return cmd
}

func (c Choices) value(v *kong.Value) value {
	if v.Enum != "" {
		return value{Words: strings.Join(v.EnumSlice(), " ")}
	}
	return value{Files: v.Tag.Type == "path" || v.Name == "file", Words: strings.Join(c[v.Target.Type()], " ")}
}

func firstSentence(help string) string {
	sentence, _, _ := strings.Cut(help, ". ")
	return strings.TrimSuffix(sentence, ".")
}
