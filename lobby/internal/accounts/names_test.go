package accounts

import (
	"errors"
	"net/netip"
	"testing"

	"president/lobby/internal/store"
)

func TestStoredLookAlikesKeepTheirNames(t *testing.T) {
	d, err := Load(nil, func(store.Key) {})
	if err != nil {
		t.Fatal(err)
	}
	stored := []*Account{{ID: 1, Name: "ann"}, {ID: 2, Name: "\u0430nn"}, {ID: 3, Name: "ann\u3164"}, {ID: 4, Name: "You"}}
	for _, a := range stored {
		d.index(a)
	}
	for _, a := range stored {
		if d.Named(a.Name) != a {
			t.Errorf("%+q is not found", a.Name)
		}
	}
	d.unindex(stored[0])
	a := d.Create("ann\u2800", NewCredential("ann\u2800", "key", netip.Addr{}))
	if a.Name != "ann-2" || a.Credentials[0] != "key ann\u2800" {
		t.Errorf("a newcomer is %+q, known by %+q", a.Name, a.Credentials)
	}
	for name, want := range map[string]error{"ａｎｎ": ErrNameTaken, "The host": ErrNameTaken, "ann 1200": ErrNameTaken, "bob (bot)": ErrBadName, "ANN-2": nil} {
		if err := d.Rename(a, name); !errors.Is(err, want) {
			t.Errorf("renaming to %+q: %v, want %v", name, err, want)
		}
	}
}
