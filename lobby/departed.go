package lobby

import (
	"slices"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
)

// So many guests and newcomers are remembered, for so long, after they have left.
const (
	maxDeparted  = 1000
	departedTime = 24 * time.Hour
)

// departed is the accounts that went with their players, oldest first, so that they
// can still be banned or muted by name, and are not offered the lesson again. It is not stored.
type departed []departure

type departure struct {
	account *accounts.Account
	at      time.Time
}

func (d *departed) add(a *accounts.Account) {
	*d = limit.Latest(append(*d, departure{a, time.Now()}), maxDeparted)
}

// latest is the account that last left with a credential, or nil.
func (d *departed) latest(c accounts.Credential) *accounts.Account {
	for _, gone := range slices.Backward(*d) {
		if time.Since(gone.at) < departedTime && slices.Contains(gone.account.Credentials, c) {
			return gone.account
		}
	}
	return nil
}

// findRecent is the player who has a name, or else the last who left with it.
func (l *Lobby) findRecent(name string) (*accounts.Account, error) {
	a, err := l.accounts.Find(name)
	if err == nil {
		return a, nil
	}
	for _, gone := range slices.Backward(l.departed) {
		if time.Since(gone.at) < departedTime && accounts.SameName(gone.account.Name, name) {
			return gone.account, nil
		}
	}
	return nil, err
}
