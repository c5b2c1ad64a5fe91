package frontend

import (
	"strings"
	"testing"

	"president/lobby"
	"president/server/internal/narrate"
)

func TestWhoseLanguageComesFirst(t *testing.T) {
	for _, c := range []struct{ saved, environ, server, want string }{
		{"", "", "", "en"},
		{"", "", "de", "de"},
		{"", "LANG=en_US.UTF-8", "de", "de"},
		{"", "LANG=it_IT.UTF-8", "de", "de"},
		{"", "LANG=fr_CA.utf8", "de", "fr"},
		{"", "LANG=fr_FR.UTF-8 LC_MESSAGES=es_ES.UTF-8", "de", "es"},
		{"", "LANG=fr_FR.UTF-8 LC_MESSAGES=es_ES.UTF-8 LC_ALL=ja_JP.UTF-8", "de", "ja"},
		{"en", "LANG=fr_FR.UTF-8", "de", "en"},
		{"es", "LANG=fr_FR.UTF-8", "de", "es"},
		{"", "LANG=fr_FR.UTF-8 TERM=linux", "", "fr"},
		{"ja", "LANG=ja_JP.UTF-8 TERM=linux", "de", "en"},
		{"", "LANG=ja_JP.eucJP", "", "en"},
		{"", "LANG=C", "fr", "en"},
		{"", "LANG=C.UTF-8", "fr", "fr"},
		{"", "TERM=vt100", "fr", "en"},
	} {
		server, _ := narrate.FindLanguage(c.server)
		if got := (Locale{strings.Fields(c.environ), server}).Printer(lobby.Choices{Language: c.saved}); got.Code() != c.want {
			t.Errorf("%+v: got %s", c, got.Code())
		}
	}
}
