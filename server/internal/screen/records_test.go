package screen

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/colorprofile"

	"president/engine"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

func browsing(keys string) func(*rig) { return func(r *rig) { r.keep(); r.browse(keys) } }

func asGuest(keys string) func(*rig) {
	return func(r *rig) { r.arrive(lobby.Arrival{User: "visitor"}); r.browse(keys) }
}

func troubled(reach func(*rig)) func(*rig) {
	return func(r *rig) {
		reach(r)
		r.touchUp(func(v *lobby.View) { v.CannotSave = true })
	}
}

func (r *rig) linkCodeOf(name string) string {
	code, err := r.client(name).LinkCode()
	r.check(err)
	return code
}

// lastKey enters a link code on the only device of someone who has played.
func lastKey(r *rig) {
	play(r)
	r.until(r.step, finished)
	r.do(me, lobby.Leave{})
	r.browse("@Settings up up enter " + r.linkCodeOf("cy") + " enter")
}

// linked is keys on the second device of a player.
func linked(keys string) func(*rig) {
	return func(r *rig) { r.do(me, lobby.Link{Code: r.linkCodeOf("annabel")}); r.browse(keys) }
}

// rated plays on, with every human rated and ann still provisional.
func rated(reach func(*rig), end func(*table.View) bool) func(*rig) {
	return func(r *rig) {
		reach(r)
		r.until(func() {
			r.ratings = make([]table.RatingChange, len(r.view.Table.Seats))
			for i, seat := range r.view.Table.Seats {
				switch {
				case seat.Name == me:
					r.ratings[i] = table.RatingChange{Rated: true, Before: 1500, After: 1542, Provisional: true}
				case !seat.Bot:
					r.ratings[i] = table.RatingChange{Rated: true, Before: 1712, After: 1704}
				}
			}
			r.step()
		}, end)
	}
}

// recordScenes is the screens of what is kept: settings, ratings and past rounds.
var recordScenes = map[string]scene{
	"guest":           {"", asGuest("")},
	"guest-profile":   {"", asGuest("@Records @Your-profile")},
	"guest-settings":  {"", asGuest("@Settings")},
	"trouble-lobby":   {"", troubled(func(*rig) {})},
	"trouble-table":   {"", troubled(play)},
	"settings":        {"", browsing("@Settings enter up up")},
	"rename":          {"", browsing("@Settings up up up up enter i e")},
	"link-code":       {"", func(r *rig) { r.browse("@Settings up up up enter"); r.top().(*linkCodePage).code = "7KQ4-M2XD" }},
	"link-refused":    {"", browsing("@Settings up up enter 1 2 3 enter")},
	"link-last-key":   {"", lastKey},
	"devices":         {"", linked("@Settings up enter")},
	"device-unlink":   {"", linked("@Settings up enter enter")},
	"rated":           {"", rated(rankedPlay, finished)},
	"rated-winner":    {"schoolyard", rated(play, func(v *table.View) bool { return v.Winner != engine.NoSeat })},
	"twelve-rated":    {"classic seats=12", rated(play, finished)},
	"leaderboard":     {"", browsing("@Records @Leaderboard down down")},
	"profile":         {"", browsing("@Records @Your-profile")},
	"twelve-profile":  {"classic seats=12", browsing("@Records @Your-profile")},
	"history":         {"", browsing("@Records @Your-rounds down")},
	"history-causes":  {"", everyCause},
	"history-private": {"", func(r *rig) { r.remember(); r.private = 15; r.browse("@Records @Your-rounds") }},
	"seat-ratings":    {"", withRatings(rankedPlay)},
	"hint-question":   {"", func(r *rig) { play(r); r.keys("h") }},
	"rated-last":      {"", ratedLast},
	"review-swap":     {"", browsing("@Records @Your-rounds enter")},
	"review-mark":     {"", browsing("@Records @Your-rounds enter e")},
	"review-suits":    {"daifugo", browsing("@Records @Your-rounds enter e")},
	"review-finish":   {"", browsing("@Records @Your-rounds enter end")},
	"review-scores":   {"", browsing("@Records @Your-rounds enter %")},
	"review-working":  {"classic seats=6", func(r *rig) { r.stopAt = 20; browsing("@Records @Your-rounds enter pgdown pgdown")(r) }},
	"review-three":    {"schoolyard seats=3 swap=3", browsing("@Records @Your-rounds enter right")},
	"twelve-review":   {"classic seats=12", browsing("@Records @Your-rounds enter down")},
	"review-turn":     {"", reviewUntilTurn},
}

func TestChoicesAreStoredAndObeyed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("@Settings enter down enter down enter down left")
		if want := (lobby.Choices{Coach: lobby.CoachOff, Silent: true, Counter: true, FourColour: true, Glyphs: lobby.ASCIIGlyphs}); r.client(me).look().Choices != want {
			t.Fatalf("stored %+v", r.client(me).look().Choices)
		}

		later := newRig(t, "")
		later.do(me, lobby.Choose{Choices: r.client(me).look().Choices})
		play(later)
		later.shows("unseen")
		later.hides("╭")
		if later.bells != 0 {
			t.Error("the bell rang")
		}
	})
}

func TestSuitsHaveTwoColoursOrFour(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.palette = canvas.PaletteFor(colorprofile.ANSI256)
		colours := func() int {
			seen := map[string]bool{}
			for _, match := range regexp.MustCompile(`\[([0-9;]+)m[♣♦♥♠]`).FindAllStringSubmatch(r.render(), -1) {
				seen[match[1]] = true
			}
			return len(seen)
		}
		r.keys("@Settings")
		before := colours()
		r.keys("enter")
		if after := colours(); before != 2 || after != 4 {
			t.Errorf("%d colours, then %d", before, after)
		}
	})
}

func TestTheFormStartsFromTheLastTable(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic seats=7")
		r.gather("private pace=fast", me)
		last := r.view.Table.Setup
		r.do(me, lobby.Leave{})
		if r.keys("@Play-with @Open enter"); r.view.Table.Setup != last {
			t.Errorf("opened %v", r.view.Table.Setup)
		}
	})
}

func TestRenamingAndLinkingStayUntilTheyWork(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.client("bo")
		r.keys("@Settings up up up up enter backspace backspace backspace b o enter")
		r.shows("That name is taken")
		r.keys("b enter")
		r.shows("Welcome, bob")

		code := r.linkCodeOf("annabel")
		r.keys("@Settings up up enter " + code[:len(code)-1] + " enter")
		r.shows("That link code is wrong")
		r.keys(code[len(code)-1:] + " enter")
		r.shows("Welcome, annabel")
	})
}

func TestOnlyARatedHandIsWarnedOfALastPlace(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const warning = "counts as a last place"
		r := newRig(t, "")
		play(r)
		r.keys("esc")
		r.shows(warning)
		r.until(r.step, finished)
		r.shows("Leave the table?")
		r.hides(warning)

		r = newRig(t, "")
		r.arrive(lobby.Arrival{User: "visitor"})

		play(r)
		r.keys("esc")
		r.hides(warning)
	})
}

func TestTheLeaderboardLeadsToAProfileAndItsHistory(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.browse("@Records @Leaderboard enter")
		r.shows("Nobody is rated yet")
		r.keep()
		r.browse("esc @Leaderboard " + strings.Repeat("down ", 40))
		r.shows("player-29")
		r.browse("enter")
		r.shows("Profile · player-29")
		r.browse("enter")
		r.shows("History · player-29")
		r.browse("esc esc esc esc")
		r.shows("Quick play")
	})
}

func TestHistoryPagesThroughEveryRoundOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		browsing("@Records @Your-rounds")(r)
		for _, round := range r.past {
			r.shows(fmt.Sprintf("round %d:", round.Round))
			r.browse("down")
		}
		r.browse("right")
		r.shows("page 3")
		r.browse("left up")
		r.shows("page 1")
		r.shows("round 19:")
	})
}

func TestTheDiskIsReadOffTheScreenAndOnlyWhileThePageIsOpen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, keys := range [][2]string{{"@Records", "@Your-profile"}, {"@Records", "@Your-rounds"}, {"@Records @Your-rounds", "enter"}} {
			r := newRig(t, "")
			browsing(keys[0])(r)
			r.asked = nil
			task := r.Update(r.keyFor(keys[1]))
			if r.render(); len(r.asked) > 0 {
				t.Fatalf("%v: read on the screen's goroutine", keys)
			}
			r.keys("esc")
			if r.run(task); len(r.asked) != 1 || r.asked[0].Err() == nil {
				t.Errorf("%v: the work goes on", keys)
			}
		}
	})
}

func TestAFailedReadIsShown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, key := range []string{"@Records @Your-profile", "@Records @Your-rounds"} {
			r := newRig(t, "")
			r.remember()
			r.broken = errors.New("the disk is unreadable")
			r.browse(key + " enter down right")
			r.shows("The disk is unreadable")
		}
	})
}
