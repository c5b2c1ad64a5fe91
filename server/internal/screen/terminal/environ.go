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
	return !t.antique() && (strings.Contains(t.locale(), "utf8") || strings.Contains(t.locale(), "utf-8"))
}

// Console reports whether it is the Linux console, whose usual fonts draw every suit as a diamond.
func (t Terminal) Console() bool { return strings.HasPrefix(t.getenv("TERM"), "linux") }

// EastAsian reports whether its locale is one in which terminals may draw symbols wide.
func (t Terminal) EastAsian() bool {
	language, _, _ := strings.Cut(t.locale(), "_")
	return language == "ja" || language == "ko" || language == "zh"
}

func (t Terminal) locale() string {
	return strings.ToLower(cmp.Or(t.getenv("LC_ALL"), t.getenv("LC_CTYPE"), t.getenv("LANG"), "utf8"))
}

// antique reports whether TERM names a terminal from before colour and Unicode.
func (t Terminal) antique() bool {
	term := t.getenv("TERM")
	return strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "vte")
}

func (t Terminal) getenv(name string) string { return uv.Environ(t.Environ).Getenv(name) }
