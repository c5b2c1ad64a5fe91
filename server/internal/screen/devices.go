package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// devicesPage lists the keys that play as the player, and unlinks one.
type devicesPage struct {
	options
	devices []lobby.Device
}

func showDevices(e *env) {
	if devices, err := e.session.Devices(); e.try(err) {
		e.open(&devicesPage{devices: devices})
	}
}

func (p *devicesPage) rows(e *env) []option {
	rows := make([]option, len(p.devices))
	for i, d := range p.devices {
		rows[i] = option{d.User, "unlink…", d.Key, func(int) { p.askToUnlink(e, d) }}
		if d.Current {
			rows[i] = option{d.User, "this one", d.Key, func(int) { e.try(e.session.Unlink(d)) }} // which says why not
		}
	}
	return rows
}

func (p *devicesPage) askToUnlink(e *env, d lobby.Device) {
	e.confirm(confirmation{"Unlink this device?", d.Key, "unlink", "keep"}, func() (err error) {
		if err = e.session.Unlink(d); err == nil {
			p.devices, err = e.session.Devices()
			p.cursor = 0
		}
		return err
	})
}

func (p *devicesPage) press(e *env, k key) {
	switch k {
	case "esc":
		e.back()
	case "enter":
		p.rows(e)[p.cursor].step(+1)
	default:
		p.options.press(k, p.rows(e))
	}
}

func (p *devicesPage) draw(e *env, f *frame) {
	f.title("Your devices", e.view.Name)
	rows, r := p.rows(e), f.body
	about := canvas.Info.Text(rows[p.cursor].about)
	if e.problem != "" {
		about = canvas.Bad.Text(e.problem)
	}
	f.paragraph(r.CutBottom(3), about)
	p.options.draw(f, r.Middle(minWidth+2, min(r.H, len(rows))), rows)
	f.hints(hint{"down", "choose", false}, hint{"enter", "unlink", false}, hint{"esc", "back", false})
}
