package table

import (
	"slices"
	"strings"
	"testing"
)

func TestChatArrivesAsTyped(t *testing.T) {
	for _, text := range []string{
		"می\u200cخواهم", "ශ්\u200dරී", "ཧྐྵྨླྺྼྻྂ", "น้ำ", "Vie\u0323\u0302t", "ש\u05c1\u05bc\u05b8\u0591", "ᠠ\u180bᠨ\u180eᠠ", "葛\U000e0100",
		"👩\U0001f3fd\u200d💻", "❤\ufe0f", "1\ufe0f\u20e3", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
	} {
		if got, err := CleanChat(text); got != text {
			t.Errorf("%+q arrives as %+q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"\u3164\u2800\u200d\ufe0f":         "",
		"a\u2800\u2800\u3164b\u202ec":      "a bc",
		"x" + strings.Repeat("\u0336", 50): "x" + strings.Repeat("\u0336", maxAttached),
	} {
		if got, _ := CleanChat(text); got != want {
			t.Errorf("%+q arrives as %+q, want %+q", text, got, want)
		}
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"\u3164": "", "ann\u2800": "ann", "an\u034fn": "ann", "ann (host)": "ann host", "ann： hi": "ann hi", "ann, bob": "ann bob",
		"O'Brien": "O'Brien", "दुःख": "दुःख", "علی\u200cرضا": "علی\u200cرضا", "👩\U0001f3fd\u200d💻": "👩💻",
	} {
		if got := CleanName(name); got != want {
			t.Errorf("CleanName(%+q) = %+q, want %+q", name, got, want)
		}
	}
}

func TestNamesThatLookAlike(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"ann", "ANN"}: true, {"ann", "\u0430nn"}: true, {"ann", "ａｎｎ"}: true, {"tom", "\u03a4om"}: true, {"alice", "AIice"}: true,
		{"ann", "ann\u0336"}: true, {"ann", "ann\u3164"}: true, {"bob", "b0b"}: true, {"علیرضا", "علی\u200cرضا"}: true,
		{"Ian", "Lan"}: false, {"ali", "all"}: false, {"Amie", "Arnie"}: false, {"Jose", "José"}: false, {"कमल", "कमला"}: false,
	} {
		if got := slices.ContainsFunc(Looks(pair[0]), func(l Look) bool { return slices.Contains(Looks(pair[1]), l) }); got != want {
			t.Errorf("%+q alike: %v, want %v", pair, got, want)
		}
	}
	for name, want := range map[string]bool{
		"You": true, "The host": true, "\u041etter": true, "ERROR": true, "The host s\u0430ys": true, "Otter 1000": true, "Otter 980?": true,
		"Yousef": false, "Otter 2": false, "Bob 1985": false,
	} {
		if IsReservedName(name) != want {
			t.Errorf("%+q reserved: want %v", name, want)
		}
	}
}

func TestTitlesCannotPassForTags(t *testing.T) {
	for _, title := range []string{"(bot)", "Host", "ann:", "b\u043et"} {
		if _, err := NewTitles(title); err == nil {
			t.Errorf("%+q is accepted", title)
		}
		if err := Titles(title).check(); err != nil {
			t.Errorf("stored, %+q is refused: %v", title, err)
		}
	}
}
