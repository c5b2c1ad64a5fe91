package lobby

import "president/table"

type (
	// Change gives the host's table another setup.
	Change struct{ Setup table.Setup }

	// Amend changes it by the words of [table.Setup.Amend].
	Amend struct{ Words string }
)

func (c Change) run(l *Lobby, p *player) error {
	r := p.inView().room
	if r == nil {
		return ErrNoTable
	}
	if titles := c.Setup.Options.Titles; titles != "" && titles != r.table.Coming().Options.Titles && r.table.Host() == p.TableID() {
		if err := l.maySpeak(p); err != nil {
			return err
		}
		r.creditTitles(titles, p)
	}
	return l.step(r, table.Set{Player: p.TableID(), Setup: c.Setup})
}

func (c Amend) run(l *Lobby, p *player) error {
	if e := p.inView().event; e != nil {
		format, err := e.Format.Amend(c.Words)
		if err != nil {
			return err
		}
		return l.setFormat(p, format)
	}
	r := p.inView().room
	if r == nil {
		return ErrNoTable
	}
	setup, err := r.table.Coming().Amend(c.Words)
	if err != nil {
		return err
	}
	return Change{setup}.run(l, p)
}
