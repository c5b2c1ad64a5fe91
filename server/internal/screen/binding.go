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
	key  key   // none, if only a menu has it
	also []key // do the same, and are not named
	off  bool  // it does not apply now
	do   func(*env)

	offer offer
	label message.Message // in the footer
	help  message.Key     // in the help, whether it applies now or not
	menu  message.Key     // its row in a menu, with a note in the wording _about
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

// only is a key of the catalogue where it applies, and else none.
func only(applies bool, k message.Key) message.Key { return either(applies, k, "") }

func (b *binding) takes(k key) bool {
	return !b.off && (b.key == k || b.key == anyKey || slices.Contains(b.also, k))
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
		f := spareFrames.Get().(*frame)
		defer spareFrames.Put(f)
		e.dispatch(e.bindingsOf(p, f), k)
	}
}

// bindingsOf lends a page the room in a frame, as a table lists its many keys for every frame and key.
func (e *env) bindingsOf(p page, f *frame) []binding {
	e.keyRoom = f.bindings[:0]
	defer func() { e.keyRoom = nil }()
	return p.bindings(e)
}

// goBack is Esc, and any other keys that close a page.
func goBack(also ...key) binding {
	return binding{key: "esc", also: also, do: (*env).back, offer: named, label: say("keys.back")}
}
