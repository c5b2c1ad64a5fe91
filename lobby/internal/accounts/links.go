package accounts

import (
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"president/engine/message"
	"president/engine/spelling"
	"president/lobby/internal/limit"
)

// A link code has so many letters, and is good for so long.
const (
	LinkLetters = 8
	LinkTime    = 5 * time.Minute
)

const (
	maxLinkGuesses = 5 // wrong ones from an address within LinkTime
	maxKeys        = 20
)

// The reasons that a link is refused.
var (
	ErrBadLink      = message.New("refusal.bad-link")
	ErrOwnLink      = message.New("refusal.own-link")
	errTooManyKeys  = message.New("refusal.too-many-keys").Count(maxKeys)
	ErrTooManyTries = message.New("refusal.too-many-tries")
)

// ErrLastKey refuses a link that would take the only key of a profile with rounds.
var ErrLastKey = message.New("refusal.last-key")

// Links is the one-time codes by which a key joins another key's account.
type Links struct {
	directory *Directory
	byCode    map[string]link
	guesses   limit.Guesses
}

type link struct {
	account *Account
	expires time.Time
}

// NewLinks has no codes yet.
func NewLinks(d *Directory) *Links {
	return &Links{d, map[string]link{}, limit.NewGuesses(limit.Rate{Most: maxLinkGuesses, Window: LinkTime})}
}

// Offer makes random letters an account's code, in place of any earlier one, and
// returns the code as it is shown.
func (l *Links) Offer(a *Account, letters string, now time.Time) string {
	maps.DeleteFunc(l.byCode, func(_ string, k link) bool { return k.account == a || !now.Before(k.expires) })
	l.byCode[letters] = link{a, now.Add(LinkTime)}
	l.directory.Keep(a)
	return letters[:LinkLetters/2] + "-" + letters[LinkLetters/2:]
}

// Redeem moves a credential to the account whose code was typed, and returns that account.
// A refusal leaves the code good.
func (l *Links) Redeem(typed string, c Credential, addr netip.Addr, abandon bool, now time.Time) (*Account, error) {
	code := strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(spelling.Narrow(typed), "-", " ")), ""))
	d, from := l.directory, l.directory.ByCredential(c)
	k, ok := l.byCode[code]
	switch {
	case l.guesses.Spent(addr, now):
		return nil, ErrTooManyTries
	case !ok || !now.Before(k.expires) || d.ByID(k.account.TableID()) == nil:
		l.guesses.Miss(addr, now)
		return nil, ErrBadLink
	case k.account == from:
		return nil, ErrOwnLink
	case len(k.account.Credentials) == maxKeys:
		return nil, errTooManyKeys
	case len(from.Credentials) == 1 && !from.Career.isEmpty() && !abandon:
		return nil, ErrLastKey.Text("name", from.Name).Count(from.Career.Rounds() + from.Career.Unrated + from.Career.Forfeits)
	}
	delete(l.byCode, code)
	l.Unlink(from, c)
	d.update(k.account, func() { k.account.Credentials = append(slices.Clip(k.account.Credentials), c) })
	return k.account, nil
}

// Unlink takes a credential from an account, and ends the account's code, which whoever
// has that key may have asked for.
func (l *Links) Unlink(a *Account, c Credential) {
	maps.DeleteFunc(l.byCode, func(_ string, k link) bool { return k.account == a })
	l.directory.update(a, func() {
		a.Credentials = slices.DeleteFunc(slices.Clone(a.Credentials), func(own Credential) bool { return own == c })
	})
}
