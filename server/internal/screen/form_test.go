package screen

import (
	"testing"

	"president/engine/bot"
	"president/table"
)

func TestTheFormOpensWhatItShows(t *testing.T) {
	for keys, want := range map[string]struct {
		rules   string
		private bool
	}{
		"":                                 {rules: "proletario"},
		"down right":                       {rules: "proletario"},
		"right down left":                  {rules: "classic seats=3"},
		"up up space up up up right":       {"proletario flying=on", true},
		"up right down down left up up up": {rules: "proletario jokers=wild"},
	} {
		r := newRig(t, "")
		r.keys("n " + keys + " enter")
		setup := table.Setup{Private: want.private}
		if err := setup.Rules.UnmarshalText([]byte(want.rules)); err != nil {
			t.Fatal(err)
		}
		if len(r.opened) != 1 || r.opened[0] != setup {
			t.Errorf("%q opened %v, want %v", keys, r.opened, setup)
		}
	}
}

func TestTheFormOffersEveryBotLevel(t *testing.T) {
	r := newRig(t, "")
	r.keys("n up up up")
	for _, level := range []bot.Level{bot.Expert, bot.Casual, bot.Regular} {
		r.keys("right enter")
		r.shows(" " + level.String() + " ")
		if got := r.opened[len(r.opened)-1].Bots; got != level {
			t.Errorf("opened a table of %v bots, want %v", got, level)
		}
	}
}
