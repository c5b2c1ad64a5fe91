package screen

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"president/engine"
	"president/lobby"
	"president/table"
)

var smallestWindow = Size{Width: minWidth, Height: minHeight}

func (r *rig) Who() []lobby.Presence { return r.kept.Here }

// busyLobby has a name, a message, people, and standing tables of every kind.
func busyLobby(r *rig) {
	setup := table.Setup{Rules: engine.DefaultRules()}
	r.venue.Name, r.venue.MOTD = "The Kitchen Table", "Game night is Friday at eight. Bring a friend."
	r.kept.Here = []lobby.Presence{
		{Name: "ann"},
		{Name: "bo", Doing: lobby.Seated, Table: "KITE"},
		{Name: "guest-2", Guest: true},
		{Name: "sixteen-letters!", Doing: lobby.SittingOut, Private: true},
	}
	r.kept.Connected = len(r.kept.Here)
	r.kept.Standing = []lobby.StandingTable{{Setup: setup, Name: "Fridays"}, {Setup: setup, Name: "Office", Open: true}}
	r.kept.Tables = []table.Summary{
		{Setup: setup, Code: "KITE", Humans: []string{"bo"}, Free: 3},
		{Setup: setup, Code: "MOSS", Name: "Office", Paused: true, Rounds: 3, Humans: []string{"cy"}, Free: 3},
	}
	r.sync()
}

// hostedGathering is a standing table that bo hosts.
func hostedGathering(r *rig) {
	r.keys("enter")
	r.seat("bo", "cy")
	t := r.view.Table
	t.Options.Hosted, t.Host, t.Name, t.SittingOut = true, "bo", "Fridays", []table.Queued{{Name: "dee"}}
	r.venue.Address.Host, r.view.Invitation = "cards.a-long-name.example.org", "Fridays-BCDFGHJKLM"
}

// lobbyScenes is the screens of the lobby, and of inviting friends.
var lobbyScenes = map[string]scene{
	"lobby-busy": {"", func(r *rig) { busyLobby(r); r.keys("down down down down down down") }},
	"lobby-longest": {"", func(r *rig) {
		r.kept.Guest = true
		busyLobby(r)
		r.venue.Name, r.venue.MOTD = strings.Repeat("N", 34), strings.Repeat("long motd ", 10)
	}},
	"who":              {"", func(r *rig) { busyLobby(r); r.browse("e down") }},
	"twelve-gathering": {"classic seats=12", hostedGathering},
	"gathering-paused": {"", func(r *rig) { hostedGathering(r); r.view.Table.PausedBy = "cy"; copyInvitation(&r.env) }},
	"invitation":       {"", func(r *rig) { play(r); copyInvitation(&r.env) }},
	"unrated-profile": {"", func(r *rig) {
		r.profiles = []lobby.Profile{{Name: "ann", Unrated: 12, Games: 1}}
		r.browse("m")
	}},
	"mixed-profile":   {"", func(r *rig) { r.keep(); r.profiles[1].Games, r.profiles[1].Unrated = 3, 40; r.browse("m") }},
	"unrated-history": {"", func(r *rig) { r.keep(); r.past[1].Unrated = true; r.browse("h") }},
}

// joins notes what the screen asks to join.
type joins struct {
	session
	asked []string
}

func (j *joins) Join(code string) error {
	j.asked = append(j.asked, code)
	return nil
}

func TestEveryWayFromTheLobbyToAStandingTable(t *testing.T) {
	r := newRig(t, "")
	busyLobby(r)
	j := &joins{session: r}
	r.env.session = j
	r.keys("down down down down down enter down enter down enter c f r i d a y s enter esc c")
	r.Update(tea.PasteMsg{Content: "ssh -t -p 2222 192.0.2.7 join Office\r\n"})
	r.keys("enter")
	if got, want := strings.Join(j.asked, " "), "Fridays Office KITE fridays Office"; got != want {
		t.Errorf("joined %s, want %s", got, want)
	}
}

func TestEnterIsQuickPlayInABusyLobby(t *testing.T) {
	r := newRig(t, "")
	busyLobby(r)
	r.keys("enter enter")
	if v := r.view.Table; v == nil || v.Phase == table.Gathering {
		t.Errorf("no round has begun:\n%s", r.text())
	}
}

func TestWhoLeadsToProfilesAndTables(t *testing.T) {
	r := newRig(t, "")
	busyLobby(r)
	for _, step := range [][2]string{
		{"e j", "ann is not at a table"},
		{"down down enter", "guest-2 is a guest"},
		{"down w", "ask them for its code"},
		{"up up enter", "Profile · bo"},
		{"esc w", "You are watching"},
	} {
		r.browse(step[0])
		r.shows(step[1])
	}
}

func TestTheInvitationIsNeverCut(t *testing.T) {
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
}

func TestTheInvitationIsCopiedOnce(t *testing.T) {
	r := newRig(t, "")
	r.keys("enter")
	copyInvitation(&r.env)
	r.shows("Copied")
	request := ansi.SetSystemClipboard("ssh -t -p 2222 192.0.2.7 join KITE\nThe server's fingerprint is " + sampleFingerprint)
	if sent := string(r.Paint(r.Paint(nil))); strings.Count(sent, request) != 1 {
		t.Errorf("want one %q in %q", request, sent)
	}
	r.keys("z")
	r.shows("copies it")
}
