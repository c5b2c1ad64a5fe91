// Package access decides who gets past the SSH login, and who is an admin.
// docs/access.md describes it for hosts.
package access

import (
	"log/slog"
	"net/netip"
	"sync"
	"sync/atomic"
)

// Guard checks logins against the host's files.
type Guard struct {
	files     Files
	log       *slog.Logger
	refusals  *Refusals
	backoff   *passwordBackoff
	reloading sync.Mutex
	policy    atomic.Pointer[policy]
}

// NewGuard reads the files, and fails if one cannot be used.
func NewGuard(files Files, log *slog.Logger, refusals *Refusals) (*Guard, error) {
	p, err := policy{}.reread(files, log)
	if err != nil {
		return nil, err
	}
	g := &Guard{files: files, log: log, refusals: refusals, backoff: newPasswordBackoff()}
	g.policy.Store(&p)
	return g, nil
}

// Reload reads the files again, and logs the outcome.
func (g *Guard) Reload() {
	g.reloading.Lock()
	defer g.reloading.Unlock()
	p, err := g.policy.Load().reread(g.files, g.log)
	g.policy.Store(&p)
	if err != nil {
		g.log.Error("cannot reload a file; what it said before still holds", "error", err)
		return
	}
	g.log.Info("reloaded", "allowed", len(p.allowed), "admins", len(p.admins), "password", g.files.Password != "")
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

// isOpen goes by the files' names, so that emptying a list never opens the server.
func (g *Guard) isOpen() bool { return g.files.Allow == "" && g.files.Password == "" }
