// Package rulestest gives tests their rule sets.
package rulestest

import (
	"testing"

	"president/engine"
)

// Parse reads a rule line, and ends the test if it is refused.
func Parse(tb testing.TB, line string) engine.Rules {
	tb.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}
