package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"president/lobby"
	"president/table"
)

var smallestWindow = Size{Width: minWidth, Height: minHeight}

// busyLobby has a name, a message, people, and standing tables of every kind.
func busyLobby(r *rig) {
	r.venue.Name, r.venue.MOTD = "The Kitchen Table", "Game night is Friday at eight. Bring a friend."
	r.gather("", me)
	r.do(me, lobby.Keep{Name: "Fridays"})
	r.do(me, lobby.Leave{})
	r.sleep(time.Hour) // it closes
	r.do("bo", lobby.QuickPlay{})
	r.gather("", "cy", me)
	r.do("cy", lobby.Keep{Name: "Office"})
	r.act("cy", table.Deal{})
	r.until(r.step, finished)
	r.act("cy", table.Pause{})
	r.do(me, lobby.Leave{})
	r.do("bo", lobby.Leave{})
	r.do("bo", lobby.QuickPlay{})
	r.connect("guest", lobby.Arrival{User: "guest-2"})
	r.gather("private", "sixteen-letters!")
	r.act("sixteen-letters!", table.SitOut{})
	r.sleep(time.Second) // for the list
	r.sync()
}

// hostedGathering is a standing table that bo hosts.
func hostedGathering(r *rig) {
	r.gather("hosted", "bo", me, "cy", "dee")
	r.do("bo", lobby.Keep{Name: "Fridays"})
	r.act("dee", table.SitOut{})
	r.venue.Address.Host = "cards.a-long-name.example.org"
}

// lobbyScenes is the screens of the lobby, and of inviting friends.
var lobbyScenes = map[string]scene{
	"lobby-busy": {"", func(r *rig) { busyLobby(r); r.keys("down down down down down down down down") }},
	"lobby-longest": {"", func(r *rig) {
		r.touchUp(func(v *lobby.View) { v.Guest = true })
		busyLobby(r)
		r.venue.Name, r.venue.MOTD = strings.Repeat("N", 34), strings.Repeat("long motd ", 10)
	}},
	"who":              {"", func(r *rig) { busyLobby(r); r.browse("@Play-with @Who down") }},
	"twelve-gathering": {"classic seats=12", hostedGathering},
	"gathering-paused": {"", func(r *rig) { hostedGathering(r); r.view.Table.PausedBy = "cy"; copyInvitation(&r.env) }},
	"invitation":       {"", func(r *rig) { play(r); copyInvitation(&r.env) }},
	"unrated-profile": {"", func(r *rig) {
		r.remember()
		r.profiles = []lobby.Profile{{Name: "ann", Unrated: 12, Games: 1}}
		r.browse("@Records @Your-profile")
	}},
	"mixed-profile": {"", func(r *rig) {
		r.keep()
		r.profiles[1].Games, r.profiles[1].Unrated = 3, 40
		r.browse("@Records @Your-profile")
	}},
	"unrated-history": {"", func(r *rig) { r.keep(); r.past[1].Unrated = true; r.browse("@Records @Your-rounds") }},
}

func TestEveryWayFromTheLobbyToAStandingTable(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct{ keys, paste, host string }{
			{"down down down down down down down enter", "", me},
			{"down down down down down down down down enter", "", "cy"},
			{"down down down down down down down down down enter", "", "bo"},
			{"@Play-with @Join f r i d a y s enter", "", me},
			{"@Play-with @Join", "ssh -t -p 2222 192.0.2.7 join Office\r\n", "cy"},
		} {
			r := newRig(t, "")
			busyLobby(r)
			if r.keys(c.keys); c.paste != "" {
				r.Update(tea.PasteMsg{Content: c.paste})
				r.keys("enter")
			}
			if v := r.view.Table; v == nil || v.Code != r.client(c.host).look().Table.Code || c.host == me && v.Name != "Fridays" {
				t.Errorf("%+v led to:\n%s", c, r.text())
			}
		}
	})
}

func TestEnterIsQuickPlayInABusyLobby(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		busyLobby(r)
		r.keys("enter enter")
		if v := r.view.Table; v == nil || v.Phase == table.Gathering {
			t.Errorf("no round has begun:\n%s", r.text())
		}
	})
}

func TestWhoLeadsToProfilesAndTables(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		busyLobby(r)
		for _, step := range [][2]string{
			{"@Play-with @Who @guest-2 @Profile", "guest-2 is a guest"},
			{"esc @sixteen w", "ask them for its code"},
			{"esc up up up enter @Profile", "Profile · bo"},
			{"esc w", "You are watching"},
		} {
			r.browse(step[0])
			r.shows(step[1])
		}
	})
}

func TestTheInvitationIsNeverCut(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, length := range []int{1, 20, 39, 41, 100, 253} {
			for _, problem := range []string{"", "Only the host can deal"} {
				r := newRig(t, "classic seats=12")
				hostedGathering(r)
				r.size, r.problem, r.venue.Address.Host = smallestWindow, problem, strings.Repeat("h", length)
				unspaced := strings.NewReplacer(" ", "", "\n", "")
				if !strings.Contains(unspaced.Replace(r.text()), unspaced.Replace(r.invitation())) {
					t.Errorf("no %s in:\n%s", r.invitation(), r.text())
				}
			}
		}
	})
}

func TestTheInvitationIsCopiedOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("enter")
		copyInvitation(&r.env)
		r.shows("Copied")
		request := ansi.SetSystemClipboard("ssh -t -p 2222 192.0.2.7 join " + string(r.view.Table.Code) + "\nThe server's fingerprint is " + sampleFingerprint)
		if sent := string(r.Paint(r.Paint(nil))); strings.Count(sent, request) != 1 {
			t.Errorf("want one %q in %q", request, sent)
		}
		r.keys("z")
		r.shows("copies it")
	})
}
