// Package english is the grammar of counts and lists that all sentences share.
package english

import (
	"strconv"
	"strings"
	"time"
)

// Noun is the form of a noun that goes with n.
func Noun(n int, singular string) string {
	if n == 1 {
		return singular
	}
	return singular + "s"
}

// Plural is n and its noun: "3 cards".
func Plural(n int, singular string) string { return strconv.Itoa(n) + " " + Noun(n, singular) }

// Ordinal is "1st" for 1.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// Series joins words as a sentence does: "a, b or c".
func Series(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Duration is a wait in whole minutes, or else in seconds, rounded up: "2 minutes".
func Duration(d time.Duration) string {
	if d > 0 && d%time.Minute == 0 {
		return Plural(int(d/time.Minute), "minute")
	}
	return Plural(int((d+time.Second-1)/time.Second), "second")
}
