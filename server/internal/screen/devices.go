package screen

import (
	"president/engine/message"
	"president/lobby"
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
		rows[i] = option{name: d.User, value: e.words.Key("settings.unlink"), about: d.Key, opens: true, step: func(int) { p.askToUnlink(e, d) }}
		if d.Current {
			rows[i] = option{name: d.User, value: e.words.Key("settings.this-device"), about: d.Key, step: func(int) { e.try(e.session.Do(lobby.Unlink{Device: d})) }} // which says why not
		}
	}
	return rows
}

func (p *devicesPage) askToUnlink(e *env, d lobby.Device) {
	e.confirm(confirmation{say("dialog.unlink"), message.Just(message.Text(d.Key)), "keys.unlink", "keys.keep"}, func() (err error) {
		if err = e.session.Do(lobby.Unlink{Device: d}); err == nil {
			p.devices, err = e.session.Devices()
			p.cursor = 0
		}
		return err
	})
}

func (p *devicesPage) bindings(e *env) []binding {
	rows := p.rows(e)
	return []binding{p.walking(rows), p.stepping(rows, "enter", named, "keys.unlink"), goBack()}
}

func (p *devicesPage) draw(e *env, f *frame) {
	f.title(say("settings.devices"), e.view.Name)
	p.show(e, f, f.sheet(), p.rows(e))
}
