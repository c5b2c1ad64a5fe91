package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"president/server/internal/frontend"
	"president/server/internal/narrate"
)

func TestASoloGameInvitesNobody(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.venue = frontend.Venue{Solo: true}
		r.keys("enter")
		r.shows("Press enter to deal.")
		r.keys("i")
		r.shows(narrate.English.Key(frontend.SoloNote))
		if sent := string(r.Paint(nil)); strings.Contains(sent, "ssh") || r.copied {
			t.Errorf("an invitation was shown or copied: %q", sent)
		}
	})
}

func TestASoloGameOffersNothingThatNeedsCompany(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.venue = frontend.Venue{Solo: true}
		for _, offer := range []string{"code", "friend", "everyone"} {
			r.hides(offer)
		}
		r.keys("down down down")
		r.shows("▸ Learn to play")
		r.keys("up up up enter m")
		r.shows("Standings")
		r.hides("invitation")
		r.hides("People")
	})
}
