package frontend

import (
	"cmp"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"

	"president/lobby"
	"president/server/internal/narrate"
)

// Locale is what decides a player's language, besides their own choice. The zero Locale is English.
type Locale struct {
	Environ []string         // the client's, with TERM
	Server  *narrate.Printer // the host's choice, or nil
}

// Printer is the language of a player with these choices. A client's English comes after the
// server's language, as many clients send it whatever their user reads.
func (l Locale) Printer(choices lobby.Choices) *narrate.Printer {
	env := uv.Environ(l.Environ)
	chosen, _ := narrate.FindLanguage(choices.Language) // nil for none
	clients, _ := narrate.FindLanguage(cmp.Or(env.Getenv("LC_ALL"), env.Getenv("LC_MESSAGES"), env.Getenv("LANG")))
	if clients == narrate.English {
		clients = nil
	}
	if p := cmp.Or(chosen, clients, l.Server); p != nil && l.Shows(p, choices) {
		return p
	}
	return narrate.English
}

// Shows reports whether the client can show a language. One that names no character set nearly
// always can. The Linux console has only the Latin script.
func (l Locale) Shows(p *narrate.Printer, choices lobby.Choices) bool {
	env := uv.Environ(l.Environ)
	term, locale := env.Getenv("TERM"), cmp.Or(env.Getenv("LC_ALL"), env.Getenv("LC_CTYPE"), env.Getenv("LANG"))
	_, charset, named := strings.Cut(strings.ReplaceAll(strings.ToLower(locale), "-", ""), ".")
	switch {
	case p == narrate.English, choices.Glyphs == lobby.UnicodeGlyphs:
		return true
	case locale == "C", locale == "POSIX", named && !strings.HasPrefix(charset, "utf8"):
		return false
	case strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte"):
		return false
	}
	return p.IsLatin() || !strings.HasPrefix(term, "linux")
}
