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
// locale at all, and nearly all of those can. The usual fonts of the Linux console
// draw every suit as a diamond.
func (t Terminal) UTF8() bool {
	locale := strings.ToLower(cmp.Or(t.getenv("LC_ALL"), t.getenv("LC_CTYPE"), t.getenv("LANG"), "utf8"))
	console := strings.HasPrefix(t.getenv("TERM"), "linux")
	return !t.antique() && !console && (strings.Contains(locale, "utf8") || strings.Contains(locale, "utf-8"))
}

// antique reports whether TERM names a terminal from before colour and Unicode.
func (t Terminal) antique() bool {
	term := t.getenv("TERM")
	return strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte")
}

func (t Terminal) getenv(name string) string { return uv.Environ(t.Environ).Getenv(name) }
