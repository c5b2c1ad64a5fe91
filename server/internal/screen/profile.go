package screen

import (
	"cmp"
	"context"
	"errors"

	"president/lobby"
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
	p, archive := &profilePage{name: name}, e.archive()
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

func (p *profilePage) hasRounds() bool {
	return p.failure == nil && p.career != nil && p.career.Rounds+p.career.Forfeits+p.career.Unrated+p.career.Games > 0
}

func (p *profilePage) bindings(*env) []binding {
	return []binding{
		{key: "enter", off: p.career == nil, offer: named.when(p.hasRounds()), label: say("keys.history"), do: func(e *env) { openHistory(e, p.name) }},
		goBack(),
	}
}

func (p *profilePage) draw(e *env, f *frame) {
	f.title(say("career.profile"), cmp.Or(p.name, e.view.Name))
	switch {
	case p.failure != nil:
		drawFailure(e, f, p.failure)
	case p.hasRounds():
		p.career.Words = e.words
		p.career.Draw(&f.Canvas, f.body)
	case p.career != nil:
		f.paragraph(f.body, e.words.Word(canvas.Muted, "career.no-rounds"))
	}
}

// drawFailure says why a page is empty. A guest gets a note, not an error.
func drawFailure(e *env, f *frame, err error) {
	if errors.Is(err, lobby.ErrGuest) {
		f.paragraph(f.body, e.words.Word(canvas.Info, "notice.guest"))
	} else {
		f.paragraph(f.body, canvas.Bad.Text(e.sentence(err)))
	}
}
