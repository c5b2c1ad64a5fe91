// Package bans is the keys and addresses that admins keep out. Nothing in it is
// safe for concurrent use; the lobby's lock guards it.
package bans

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"time"

	"president/lobby/internal/store"
	"president/lobby/origin"
)

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// Ban keeps a key or some addresses out. Its JSON is stored.
type Ban struct {
	Key     string       `json:"key,omitempty"` // a fingerprint, or for an erased player's key a digest of it
	Network netip.Prefix `json:"network,omitzero"`
	Player  string       `json:"player,omitempty"` // whose it was, if banned by name
	Since   time.Time    `json:"since"`
}

// Target is the fingerprint, the address or the network.
func (b Ban) Target() string {
	switch {
	case b.Key != "":
		return b.Key
	case b.Network.IsSingleIP():
		return b.Network.Addr().String()
	}
	return b.Network.String()
}

// reach is the addresses that a ban keeps out. One address stands for all that count as it.
func (b Ban) reach() netip.Prefix {
	if b.Network.IsSingleIP() {
		return origin.Of(b.Network.Addr())
	}
	return b.Network
}

// Parse reads a fingerprint, an address or a network. Anything else comes back as
// the key of a ban that is not ok.
func Parse(target string) (ban Ban, ok bool) {
	target = strings.TrimSpace(target)
	if addr, err := netip.ParseAddr(target); err == nil {
		addr = addr.Unmap()
		return Ban{Network: netip.PrefixFrom(addr, addr.BitLen())}, true
	}
	if network, err := netip.ParsePrefix(target); err == nil {
		return Ban{Network: network.Masked()}, true
	}
	return Ban{Key: target}, fingerprint.MatchString(target)
}

// List is every ban.
type List struct {
	byTarget map[string]Ban
	changed  func(store.Key)
}

// Load is a list of stored bans. It calls changed for each one that must be saved.
func Load(documents []store.Document, changed func(store.Key)) (*List, error) {
	l := &List{map[string]Ban{}, changed}
	for _, document := range documents {
		var b Ban
		if err := json.Unmarshal(document.JSON, &b); err != nil {
			return nil, fmt.Errorf("a saved ban cannot be read: %w", err)
		}
		l.byTarget[b.Target()] = b
	}
	return l, nil
}

// Add puts a ban in force.
func (l *List) Add(b Ban) {
	l.byTarget[b.Target()] = b
	l.changed(store.Key{Kind: store.Bans, Name: b.Target()})
}

// Remove ends one ban.
func (l *List) Remove(b Ban) {
	delete(l.byTarget, b.Target())
	l.changed(store.Key{Kind: store.Bans, Name: b.Target()})
}

func concealed(key string) string {
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("erased:%x", sum[:16])
}

// Conceal keeps the ban on a key in force, without the key or its player's name.
func (l *List) Conceal(key string) {
	if b, ok := l.byTarget[key]; ok {
		l.Remove(b)
		l.Add(Ban{Key: concealed(key), Since: b.Since})
	}
}

// Unname takes a player's name off the bans that were made under it.
func (l *List) Unname(player string) {
	for _, b := range l.All() {
		if strings.EqualFold(b.Player, player) {
			b.Player = ""
			l.Add(b)
		}
	}
}

// Lift ends the bans with this target, or made under this name, and returns them.
func (l *List) Lift(target string) (lifted []Ban) {
	parsed, _ := Parse(target)
	for _, b := range l.All() {
		if (b.Key == parsed.Key || b.Key == concealed(parsed.Key)) && b.reach() == parsed.reach() || b.Player != "" && strings.EqualFold(b.Player, parsed.Key) {
			l.Remove(b)
			lifted = append(lifted, b)
		}
	}
	return lifted
}

// On is the ban with exactly this target.
func (l *List) On(target string) (ban Ban, ok bool) {
	ban, ok = l.byTarget[target]
	return ban, ok
}

// Len is how many bans there are.
func (l *List) Len() int { return len(l.byTarget) }

// All is every ban, oldest first.
func (l *List) All() []Ban {
	return slices.SortedFunc(maps.Values(l.byTarget), func(x, y Ban) int {
		return cmp.Or(x.Since.Compare(y.Since), cmp.Compare(x.Target(), y.Target()))
	})
}

// Covers reports whether a key or an address is banned. A guest's key is empty.
func (l *List) Covers(key string, addr netip.Addr) bool {
	if _, ok := l.byTarget[concealed(key)]; ok {
		return true
	}
	addr = addr.Unmap().WithZone("")
	for _, b := range l.byTarget {
		if b.Key != "" && b.Key == key || b.reach().Contains(addr) {
			return true
		}
	}
	return false
}
