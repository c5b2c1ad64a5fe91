package lines

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

func TestTheLessonSaysWhatToType(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player := connect(t, newLobby(t, "", table.Timing{Pace: 1}), "ann")
		heard := feed(t, Text, player, "learn\nplay 7\ninvite\nplay 3 3\nleave\n")
		for _, want := range []string{
			"Type learn for a first lesson", "Start with your two 3s. Type: play 3 3", "\nGood try, but this time play 3 3",
			"only for practice", "You are in the lobby",
		} {
			_, rest, found := strings.Cut(heard, want)
			if !found {
				t.Fatalf("no %q in:\n%s", want, heard)
			}
			heard = rest
		}
	})
}

func TestTheLessonExplainsTheBotsMovesToo(t *testing.T) {
	said := sitThrough(t, Text, "learn\n3 3\n", time.Minute)
	for _, want := range []string{
		"You play a pair of 3s.\nEach of the others gets one turn",
		"Otter takes the trick.\nEveryone had one turn",
		"Beat the 8s",
	} {
		if n := strings.Count(said, want); n != 1 {
			t.Errorf("%q comes %d times in:\n%s", want, n, said)
		}
	}
}
