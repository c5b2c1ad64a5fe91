package release

import (
	"regexp"
	"testing"

	"president/server/internal/sshtest"
)

var (
	subcommandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+) `)
	flagInHelp       = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[a-z-]+=?)|\$(PRESIDENT_\w+)`)
)

// flagsOf is each subcommand, alone and with each of its flags and variables. A flag
// that takes a value ends in "=". The parser writes the help, so the two cannot differ.
func flagsOf(t *testing.T, program sshtest.Program) names {
	t.Helper()
	flags := names{}
	usage := output(t, "--help", program.Run(t, "", "--help"))
	for _, listed := range subcommandInHelp.FindAllStringSubmatch(usage, -1) {
		subcommand := listed[1]
		flags[subcommand] = true
		help := output(t, subcommand, program.Run(t, "", subcommand, "--help"))
		for _, match := range flagInHelp.FindAllStringSubmatch(help, -1) {
			for _, name := range match[1:] {
				if name != "" {
					flags[subcommand+" "+name] = true
				}
			}
		}
	}
	return flags
}
