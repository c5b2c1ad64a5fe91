// Package access decides who gets past the SSH login, and who is an admin.
// docs/access.md describes it for hosts.
package access

import (
	"log/slog"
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

// IsAdmin reports whether the admins file lists the key with this fingerprint.
func (g *Guard) IsAdmin(key string) bool { return g.policy.Load().admins[key] }

func (g *Guard) isListed(key string) bool { return g.IsAdmin(key) || g.policy.Load().allowed[key] }

// isOpen goes by the files' names, so that emptying a list never opens the server.
func (g *Guard) isOpen() bool { return g.files.Allow == "" && g.files.Password == "" }
