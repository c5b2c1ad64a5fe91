package screen

import (
	"slices"

	"president/engine/message"
)

// A key is named as Bubble Tea names it, with letters in lower case.
type key string

// anyKey binds every key that no earlier binding takes.
const anyKey key = "any"

// A binding declares a key of a page. Pressing it, the footer, the help and the menus
// all go by this alone. The first binding that applies takes the key.
type binding struct {
	key  key
	also []key // do the same, and are not named
	off  bool  // it does not apply now
	do   func(*env)

	offer offer
	label message.Message // in the footer
	help  message.Key     // in the help, whether it applies now or not
	menu  menuEntry
}

// An offer is a binding's place in the footer.
type offer uint8

const (
	unnamed offer = iota
	spare         // left out when room is short
	named
	foremost // ahead of the others
)

func (o offer) when(offered bool) offer {
	if !offered {
		return unnamed
	}
	return o
}

// needed is named if so, and else spare.
func needed(so bool) offer { return max(spare, named.when(so)) }

// A menuEntry is a binding's row in the menu of the lobby or the table.
type menuEntry struct {
	name, about message.Key
	alone       bool // outside the menu its key means something else, or nothing
}

func (m menuEntry) when(offered bool) menuEntry {
	if !offered {
		m.name = ""
	}
	return m
}

func (b *binding) takes(k key) bool {
	return !b.off && !b.menu.alone && (b.key == k || b.key == anyKey || slices.Contains(b.also, k))
}

// dispatch presses a key, and reports whether a binding took it.
func (e *env) dispatch(bindings []binding, k key) bool {
	for i := range bindings {
		if b := &bindings[i]; b.takes(k) {
			e.pressed = k
			b.do(e)
			return true
		}
	}
	return false
}

// pressOn gives a key to a page.
func (e *env) pressOn(p page, k key) {
	if guard, ok := p.(keyCatcher); !ok || !guard.catches(e, k) {
		e.dispatch(p.bindings(e), k)
	}
}

// goBack is Esc, and any other keys that close a page.
func goBack(also ...key) binding {
	return binding{key: "esc", also: also, do: (*env).back, offer: named, label: say("keys.back")}
}

// switches work on every page.
func switches(e *env) []binding {
	return []binding{
		{key: "b", do: (*env).switchBell, offer: named, label: say("keys.bell").If(e.view.Choices.Silent, "off"), help: "keyhelp.bell"},
		{key: "u", do: (*env).switchASCII, offer: spare, label: say("keys.ascii").If(!e.ascii(), "off"), help: "keyhelp.ascii"},
	}
}
