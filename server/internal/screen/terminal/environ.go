package terminal

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
)

// Colours is what the client's environment says it can show.
func (t Terminal) Colours() colorprofile.Profile {
	// The library takes NO_COLOR only as a boolean, but any value counts.
	if t.getenv("NO_COLOR") != "" || t.antique() {
		return colorprofile.ASCII
	}
	return colorprofile.Env(t.Environ)
}

// UTF8 reports whether the client can show more than ASCII. Many clients send no
// locale at all, and nearly all of those can.
func (t Terminal) UTF8() bool {
	locale := strings.ToLower(cmp.Or(t.getenv("LC_ALL"), t.getenv("LC_CTYPE"), t.getenv("LANG"), "utf8"))
	return !t.antique() && (strings.Contains(locale, "utf8") || strings.Contains(locale, "utf-8"))
}

// antique reports whether TERM names a terminal from before colour and Unicode.
func (t Terminal) antique() bool {
	term := t.getenv("TERM")
	return term == "dumb" || strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte")
}

func (t Terminal) getenv(name string) string { return uv.Environ(t.Environ).Getenv(name) }
