// Package spelling matches the words that people type to the words that a program knows.
package spelling

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Fold is a word without what people vary freely: letter case, accents, width, spaces,
// hyphens, underscores and apostrophes. Two spellings of one word fold to the same.
func Fold(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Dash, unicode.White_Space) || strings.ContainsRune("_'’", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word))
}

// Narrow is text with the full-width letters, digits, spaces and commas of an input method
// as the usual ones.
func Narrow(text string) string { return strings.ReplaceAll(width.Fold.String(text), "、", ",") }

// Find is the one item whose name folds as the typed one does, if there is just one.
func Find[T any](items iter.Seq[T], name func(T) string, typed string) (found T, ok bool) {
	var none T
	typed = Fold(typed)
	for item := range items {
		switch {
		case Fold(name(item)) != typed:
		case ok:
			return none, false
		default:
			found, ok = item, true
		}
	}
	return found, ok
}

// Nearest is the known word that was most likely meant, or "" if none is close. Close
// is one slip for every three letters, or three letters or more that begin a known
// word. Of equally close words it is the first.
func Nearest(word string, known []string) string {
	const lettersPerSlip = 3
	folded := Fold(word)
	typed := []rune(folded)
	allowed := (len(typed) + 1) / lettersPerSlip
	nearest, fewest := "", allowed+1
	for _, candidate := range known {
		meant := Fold(candidate)
		if len(typed) > len(meant)+allowed {
			continue // so that a long paste is refused quickly
		}
		n := slips(typed, []rune(meant))
		if len(typed) >= lettersPerSlip && strings.HasPrefix(meant, folded) {
			n = min(n, 1)
		}
		if n < fewest {
			nearest, fewest = candidate, n
		}
	}
	return nearest
}

// slips counts the letters to add, drop, change or swap with a neighbour to turn a into b.
func slips(a, b []rune) int {
	d := make([][]int, len(a)+1) // d[i][j] is for a[:i] and b[:j]
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], 1+d[i-2][j-2])
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
