package screen

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

var update = flag.Bool("update", false, "rewrite the frames in testdata")

func play(r *rig) {
	r.seat("bo")
	r.keys("enter enter")
	r.until(r.step, answering)
}

func rankedPlay(r *rig) {
	play(r)
	r.until(r.step, func(v *table.View) bool { return v.Rounds > 1 && answering(v) })
}

func fullTable(r *rig) {
	r.seat("bo", "cy", "dee")
	r.keys("enter enter")
	r.seat("eve")
}

// giving has no bots, among whom the clock's moves seldom come first.
func giving(r *rig) {
	r.seat("cy", "dee")
	play(r)
	r.until(r.step, func(v *table.View) bool { return v.Round.Give == 2 })
}

func gameOver(r *rig) {
	play(r)
	r.until(r.step, func(v *table.View) bool { return v.Winner != engine.NoSeat })
}

// after plays on until a certain move has just been made.
func after(made func(engine.Step) bool) func(*rig) {
	return func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool {
			steps := v.Round.Steps
			return v.Phase == table.Playing && len(steps) > 0 && made(steps[len(steps)-1])
		})
	}
}

// stepLargest is step, but on your turn it plays as many cards as it can.
func (r *rig) stepLargest() {
	r.t.Helper()
	view := r.truth()
	if view.Round.Turn != view.You || len(view.Round.Legal) == 0 {
		r.step()
		return
	}
	most := slices.MaxFunc(view.Round.Legal, func(a, b engine.Play) int { return int(a.Count) - int(b.Count) })
	r.act(me, table.Play{Cards: view.Round.Cards(most), At: view.Position})
}

// A scene is a screen, and how to get to it.
type scene struct {
	rules string
	reach func(*rig)
}

// scenes is the screens of play.
var scenes = map[string]scene{
	"welcome":   {"", func(*rig) {}},
	"languages": {"", func(r *rig) { r.keys("up enter") }},
	"lobby": {"", func(r *rig) {
		setup := table.Setup{Rules: engine.DefaultRules()}
		house, err := engine.ParseRules("classic seats=6 equal=skip flying=on")
		if err != nil {
			r.t.Fatal(err)
		}
		tables := []table.Summary{
			{Setup: setup, Code: "KITE", Humans: []string{"bo"}, Free: 3},
			{Setup: table.Setup{Rules: house}, Code: "MOSS", Rounds: 12, Humans: []string{"cy", "dee", "eve", "a-very-long-name"}, Waiting: 2},
		}
		r.touchUp(func(v *lobby.View) { v.Tables = tables })
		r.keys("down down down down down down")
	}},
	"friends": {"", browsing("@Play-with")},
	"form": {"", func(r *rig) {
		r.fillForm("@Play-with @Open right down right right right right; @Table; Turn: right right; esc")
	}},
	"form-refusal": {"", func(r *rig) { r.keys("@Play-with @Open down right") }},
	"form-topic":   {"", func(r *rig) { r.keys("@Play-with @Open left @Special down down") }},
	"form-line":    {"", func(r *rig) { r.fillForm("@Play-with @Open; paste: classic seats=6 pace=quick") }},
	"form-titles": {"", func(r *rig) {
		r.fillForm("@Play-with @Open; paste: classic seats=7; @Table @Own Boss,Deputy up up Int")
	}},
	"form-change": {"", func(r *rig) { r.hostForm(); r.fillForm("paste: classic seats=7 turn=45s") }},
	"wild": {"schoolyard", func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool { return answering(v) && r.top().(*tablePage).picker.CanSpend() })
		r.keys("x")
	}},
	"flight":  {"classic flying=on", flightOutOfTurn},
	"skip":    {"classic equal=skip", after(func(s engine.Step) bool { return s.Skipped != 0 })},
	"cleared": {"schoolyard", after(func(s engine.Step) bool { return s.Cleared })},
	"duel":    {"", after(func(s engine.Step) bool { return s.Play.Value == engine.Joker && s.Taker == engine.NoSeat })},
	"revolution": {"daifugo", func(r *rig) {
		play(r)
		r.until(r.stepLargest, func(v *table.View) bool { return v.Round.Trick.Revolution && v.Round.Trick.Open() })
		r.keys("m @Settings @Card esc")
	}},
	"lock":      {"daifugo", after(func(s engine.Step) bool { return s.Effects.Has(engine.Locks) })},
	"jack-back": {"classic jacks=reverse seats=12", after(func(s engine.Step) bool { return s.Effects.Has(engine.JackReverses) })},
	"match":     {"french", after(func(s engine.Step) bool { return s.Effects.Has(engine.ForcesMatch) })},
	"run": {"daifugo", func(r *rig) {
		r.seat("cy", "dee")
		play(r)
		r.until(r.stepLargest, func(v *table.View) bool { return v.Round.Trick.Top.IsRun() && v.Round.Trick.Top.Count > 4 })
	}},
	"fallen": {"tycoon", after(func(s engine.Step) bool { return s.Effects.Has(engine.FellsPresident) })},
	"demoted": {"daifugo", func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool { return finished(v) && !v.GameOver && len(v.Round.Demoted) > 1 })
	}},
	"review-demoted": {"daifugo", func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool { return finished(v) && len(v.Round.Demoted) > 1 })
		r.keys("r end")
	}},
	"winner":           {"schoolyard", gameOver},
	"twelve-winner":    {"schoolyard seats=12 target=4", gameOver},
	"twelve-handovers": {"classic seats=12", func(r *rig) { play(r); r.seat("cy", "dee"); r.until(r.step, finished) }},
	"code":             {"", func(r *rig) { r.keys("@Play-with @Join n o p e enter") }},
	"gathering":        {"", func(r *rig) { r.seat("bo"); r.keys("enter") }},
	"play": {"", func(r *rig) {
		rankedPlay(r)
		r.do("bo", lobby.Say{Text: "good luck"})
		r.sleep(4 * time.Second)
	}},
	"trick-taken": {"", func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool { return !v.Round.Trick.Open() })
	}},
	"swap-give": {"", giving},
	"swap-owe":  {"", func(r *rig) { play(r); r.until(r.step, func(v *table.View) bool { return len(v.Round.Owed) > 0 }) }},
	"results":   {"", func(r *rig) { rankedPlay(r); r.until(r.step, finished) }},
	"rotation":  {"", func(r *rig) { fullTable(r); r.until(r.step, finished) }},
	"queue": {"", func(r *rig) {
		r.seat("bo", "cy", "dee", "eve", "flo")
		r.act("bo", table.Deal{})
		r.keys("enter")
		r.step()
	}},
	"watching": {"classic seats=12", func(r *rig) {
		r.seat("bo")
		r.act("bo", table.Deal{})
		r.keys("@Play-with @Join " + r.code + " tab")
		r.until(r.step, func(v *table.View) bool { return len(v.Round.Steps) > 5 })
	}},
	"away": {"", func(r *rig) {
		r.keys("enter enter")
		r.until(r.wait, func(v *table.View) bool { return v.Seats[v.You].Away })
	}},
	"chat":  {"", func(r *rig) { play(r); r.keys("space / " + strings.Repeat("ha", 99) + " enter / hello") }},
	"help":  {"", func(r *rig) { play(r); r.keys("?") }},
	"leave": {"", func(r *rig) { play(r); r.keys("esc") }},
	"ascii": {"", func(r *rig) {
		play(r)
		r.keys("m @Settings")
		r.moveTo("Characters")
		r.keys("left esc")
	}},
	"wide-names": {"", func(r *rig) {
		r.seat("大統領大統領大統", "Zoe\u0308 Ame\u0301lie", "sixteen-letters!")
		rankedPlay(r)
	}},
	"people":         {"", func(r *rig) { hostedPeople(r); r.keys("@cy @Remove y @dee @Mute") }},
	"person":         {"", func(r *rig) { hostedPeople(r); r.keys("enter") }},
	"people-remove":  {"", func(r *rig) { hostedPeople(r); r.keys("enter @Remove") }},
	"hint":           {"", func(r *rig) { rankedPlay(r); r.hint(nil) }},
	"hint-pass":      {"", func(r *rig) { rankedPlay(r); r.hint(nothing) }},
	"counter":        {"", func(r *rig) { rankedPlay(r); r.keys("m @Settings @Card esc") }},
	"twelve-counter": {"schoolyard seats=12", func(r *rig) { rankedPlay(r); r.keys("m @Settings @Card esc") }},
	"twelve-seats":   {"classic seats=12", rankedPlay},
	"twelve-results": {"classic seats=12", func(r *rig) { play(r); r.until(r.step, finished) }},
	"long-hand": {"schoolyard seats=3 swap=3", func(r *rig) {
		play(r)
		r.until(r.step, func(v *table.View) bool { return len(v.Round.Hand) == 21 })
	}},
}

func eachScene(t *testing.T, check func(t *testing.T, name string, r *rig)) {
	eachSceneIn(t, narrate.English, check)
}

func eachSceneIn(t *testing.T, printer *narrate.Printer, check func(t *testing.T, name string, r *rig)) {
	all := maps.Clone(scenes)
	maps.Copy(all, recordScenes)
	maps.Copy(all, eveningScenes)
	maps.Copy(all, lobbyScenes)
	maps.Copy(all, dailyScenes)
	maps.Copy(all, tournamentScenes)
	for name, scene := range all {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := openRig(t, scene.rules, printer, usualTiming, synctest.Wait)
				scene.reach(r)
				check(t, name, r)
			})
		})
	}
}

// TestFrames makes many checks of each scene, as playing up to one takes longer than they do.
func TestFrames(t *testing.T) {
	if testing.Short() {
		t.Skip("a sweep of layouts")
	}
	t.Parallel()
	keys := meanings{}
	eachScene(t, func(t *testing.T, name string, r *rig) {
		for _, check := range []func(){
			func() { keys.note(r) },
			func() { matchesItsFrames(t, name, r) },
			func() { fitsEveryWindow(t, r) },
			func() { sendsNothingUnchanged(t, r) },
			func() { hasAStandInForEveryGlyph(t, name, r) },
			func() { showsAnAnnouncement(r) },
			func() { paintsWhatItDraws(r) },
		} {
			r.size = Size{Width: 80, Height: 24}
			check()
		}
	})
}

func matchesItsFrames(t *testing.T, name string, r *rig) {
	got := ""
	for _, r.size = range []Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}} {
		got += fmt.Sprintf("-- %dx%d --\n%s\n", r.size.Width, r.size.Height, r.text())
	}
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("got:\n%s\nwant (-update rewrites it):\n%s", got, want)
	}
}

func fitsEveryWindow(t *testing.T, r *rig) {
	for _, width := range []int{1, 7, 39, 40, 41, 55, 71, 72, 80, 100, 200} {
		for _, height := range []int{1, 15, 16, 17, 18, 23, 24, 34, 60} {
			r.size = Size{Width: width, Height: height}
			lines := strings.Split(r.text(), "\n")
			if len(lines) != height {
				t.Fatalf("%d lines in %v", len(lines), r.size)
			}
			for _, line := range lines {
				if ansi.StringWidthWc(line) > width {
					t.Fatalf("%q is too wide for %v", line, r.size)
				}
			}
		}
	}
}

func hasAStandInForEveryGlyph(t *testing.T, name string, r *rig) {
	asked := strings.Count(r.text(), "?")
	r.view.Choices.Glyphs = lobby.ASCIIGlyphs
	text := r.text()
	if strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII }) {
		t.Errorf("not ASCII:\n%s", text)
	}
	if name != "wide-names" && strings.Count(text, "?") != asked {
		t.Errorf("a glyph has no stand-in:\n%s", text)
	}
}

func BenchmarkFrame(b *testing.B) {
	r := newBenchRig(b)
	rankedPlay(r)
	for b.Loop() {
		r.render()
	}
}
