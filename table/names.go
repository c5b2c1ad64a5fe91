package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// separators are what the server puts around names, in tags, lists and chat.
const separators = "()[]:,⌂✓✔│"

var (
	// tagWords are what the server puts in brackets after a name.
	tagWords = []string{"you", "host", "bot", "guest", "away", "left", "leaving", "hint", "erased"}
	// serverWords are what the server calls itself and others, or starts a line with.
	serverWords = []string{"you", "host", "the host", "bot", "erased", "server", "the server", "admin", "the admin", "an admin", "system", "error", "hint", "notice"}
)

// CleanName is a name with nothing invisible but the joiners of its script, and with
// a space for each character that could make part of it read as a tag, a list or chat.
func CleanName(name string) string {
	before := ' '
	name = strings.Map(func(r rune) rune {
		// The visarga of Indic scripts looks like a colon.
		spelling := unicode.IsMark(r) && !unicode.In(before, unicode.Latin, unicode.Common, unicode.Inherited)
		switch {
		case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			return -1
		case !spelling && isSeparator(r):
			r = ' '
		}
		before = r
		return r
	}, Unstyled(asWritten(name)))
	return norm.NFC.String(asWritten(name))
}

func isSeparator(r rune) bool { return strings.ContainsAny(string(r)+skeleton(string(r)), separators) }

// A Look is shared by names that a reader could take for each other.
type Look string

// Looks is how a name looks as written, and in lower case. Two names are alike if they
// share either. One would not do: Ian is like both ian and lan, which are not alike.
func Looks(name string) []Look {
	name = norm.NFKC.String(name)
	return []Look{"written " + lookOf(name), "lower " + lookOf(strings.ToLower(name))}
}

// afterName is the look of a word that the server puts after a name: says, or a rating,
// in which 0 and 1 look like o and l.
var afterName = regexp.MustCompile(`^(says|[ol2-9]{3,4}\??)$`)

// PassesFor is the looks of every name that this one could be read as: its own, and for
// "ann 1200" or "ann says" those of ann.
func PassesFor(name string) []Look {
	if i := strings.LastIndexByte(name, ' '); i > 0 && afterName.MatchString(string(lookOf(name[i+1:]))) {
		return slices.Concat(Looks(name), Looks(name[:i]))
	}
	return Looks(name)
}

func lookOf(name string) Look {
	return Look(strings.Map(func(r rune) rune {
		if r == 'L' { // as l it would be like I, and Lan like Ian
			return r
		}
		return unicode.ToLower(r)
	}, skeleton(name)))
}

// skeleton puts one character for all that Unicode lists as confusable with it (UTS 39).
// It leaves out what is invisible, and marks that make no letter with an ASCII one.
func skeleton(text string) string {
	var out strings.Builder
	base := ' '
	for _, r := range norm.NFKC.String(Unstyled(asWritten(text))) {
		if unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) || unicode.Is(unicode.Mn, r) && base <= unicode.MaxASCII {
			continue
		}
		base = r
		// In a terminal's cells, m does not look like rn.
		out.WriteString(strings.ReplaceAll(confusables.Skeleton(string(r)), "rn", "m"))
	}
	return out.String()
}

func looksOfAll(words ...string) map[Look]bool {
	all := map[Look]bool{}
	for _, word := range words {
		for _, look := range slices.Concat(Looks(word), Looks(strings.ToUpper(word))) {
			all[look] = true
		}
	}
	return all
}

var (
	tagLooks      = looksOfAll(tagWords...)
	reservedLooks = looksOfAll(slices.Concat(botNames, serverWords)...)
)

func looksLike(name string, others map[Look]bool) bool {
	return slices.ContainsFunc(PassesFor(name), func(look Look) bool { return others[look] })
}

// IsReservedName reports whether a name could pass for a bot or the server.
func IsReservedName(name string) bool { return looksLike(name, reservedLooks) }
