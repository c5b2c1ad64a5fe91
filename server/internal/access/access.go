// Package access decides who gets past the SSH login, and who is an admin.
// docs/access.md describes it for hosts.
package access

import (
	"errors"
	"log/slog"
	"maps"
	"net/netip"
	"sync"
	"sync/atomic"
)

var errLockedOut = errors.New("the admins file would lock you out, so your key still counts; put it back, or restart the server")

// Guard checks logins against the host's files.
type Guard struct {
	files      Files
	log        *slog.Logger
	refusals   *Refusals
	admissions Admissions // nil for none
	backoff    *passwordBackoff
	reloading  sync.Mutex
	policy     atomic.Pointer[policy]
}

// NewGuard reads the files, and fails if one cannot be used.
func NewGuard(files Files, log *slog.Logger, refusals *Refusals) (*Guard, error) {
	p := readPolicy(files, log)
	if p.fault != nil {
		return nil, p.fault
	}
	g := &Guard{files: files, log: log, refusals: refusals, backoff: newPasswordBackoff()}
	g.policy.Store(p)
	return g, nil
}

// Reload reads the files again, and logs the outcome.
func (g *Guard) Reload() { _ = g.ReloadFor("", netip.Addr{}, slog.DiscardHandler) }

// ReloadFor is Reload on behalf of the admin with this key, who is still one after it.
// Warnings about the files go to them as well as to the log.
func (g *Guard) ReloadFor(admin string, from netip.Addr, warnings slog.Handler) error {
	g.reloading.Lock()
	defer g.reloading.Unlock()
	p := readPolicy(g.files, slog.New(slog.NewMultiHandler(g.log.Handler(), warnings)))
	if _, stays := p.admins.find(admin, from); g.IsAdmin(admin, from) && !stays {
		kept := keySet{}
		maps.Copy(kept, p.admins)
		kept[admin] = g.policy.Load().admins[admin]
		p.admins, p.fault = kept, errors.Join(p.fault, errLockedOut)
	}
	g.policy.Store(p)
	if p.fault != nil {
		g.log.Error("cannot reload a file, so it admits nobody", "error", p.fault)
		return p.fault
	}
	g.log.Info("reloaded", "allowed", len(p.allowed), "admins", len(p.admins), "password", g.files.Password != "")
	return nil
}

// ReloadFault is why the last reload failed, or nil.
func (g *Guard) ReloadFault() error { return g.policy.Load().fault }

// InFiles is what the files list, in the order of the fingerprints.
func (g *Guard) InFiles() (allowed, admins []Listing) {
	p := g.policy.Load()
	return p.allowed.listings(), p.admins.listings()
}

// IsAdmin reports whether the admins file lists the key with this fingerprint, on
// terms that it meets.
func (g *Guard) IsAdmin(key string, from netip.Addr) bool {
	_, found := g.policy.Load().admins.find(key, from)
	return found
}

// listing is the terms on which a key gets in. An admin's come first, so that a
// laxer line in the allow list cannot waive them.
func (g *Guard) listing(key string, from netip.Addr) (terms, bool) {
	p := g.policy.Load()
	if t, found := p.admins.find(key, from); found {
		return t, true
	}
	t, found := p.allowed.find(key, from)
	if !found && len(p.admins[key])+len(p.allowed[key]) > 0 {
		g.refusals.Note(errTermsUnmet, from)
	}
	return t, found
}

// IsOpen reports whether everyone gets in. It goes by the files' names, so that
// emptying a list never opens the server.
func (g *Guard) IsOpen() bool { return g.files.Allow == "" && g.files.Password == "" }
