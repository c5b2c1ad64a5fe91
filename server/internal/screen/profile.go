package screen

import (
	"cmp"
	"context"
	"errors"

	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/career"
)

// chartRounds is how far back the chart of a rating goes.
const chartRounds = 100

// profilePage is one player's career.
type profilePage struct {
	name    string // "" is the player's own
	career  *career.Career
	failure error
}

func openProfile(e *env, name string) {
	p, archive := &profilePage{name: name}, e.session.archive()
	e.open(p)
	startTask(e, p, func(ctx context.Context) (*career.Career, error) {
		profile, err := archive.Profile(name)
		if err != nil {
			return nil, err
		}
		ratings, err := archive.Chart(ctx, name, chartRounds)
		return &career.Career{Profile: profile, Ratings: ratings}, err
	}, func(found *career.Career, err error) { p.career, p.failure = found, err })
}

func (p *profilePage) press(e *env, k key) {
	switch {
	case k == "esc":
		e.back()
	case (k == "h" || k == "enter") && p.career != nil:
		openHistory(e, p.name)
	}
}

func (p *profilePage) draw(e *env, f *frame) {
	f.title("Profile", cmp.Or(p.name, e.view.Name))
	hints := []hint{{"esc", "back", false}}
	switch {
	case p.failure != nil:
		f.failure(p.failure)
	case p.career == nil:
	case p.career.Rounds+p.career.Forfeits+p.career.Unrated+p.career.Games == 0:
		f.paragraph(f.body, canvas.Muted.Text(noRounds))
	default:
		p.career.Draw(&f.Canvas, f.body)
		hints = []hint{{"h", "history", false}, hints[0]}
	}
	f.hints(hints...)
}

const noRounds = "No rounds yet. Each one is kept here as it ends."

// failure says why a page is empty. A guest gets a note, not an error.
func (f *frame) failure(err error) {
	if errors.Is(err, lobby.ErrGuest) {
		f.paragraph(f.body, canvas.Info.Text(narrate.English.Key("notice.guest")))
	} else {
		f.paragraph(f.body, canvas.Bad.Text(sentence(err)))
	}
}
