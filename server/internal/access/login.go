package access

import (
	"context"
	"crypto/subtle"
	"errors"
	"net/netip"

	"golang.org/x/crypto/ssh"
)

// maxLoginTries leaves room for an agent that offers many keys before the right one.
const maxLoginTries = 20

const invitation = "This President server is by invitation. Ask its host to add your public key, or for a new code.\r\n"

const reloadFailed = "This President server could not reload its lists of keys, and may refuse those who belong. Its log tells the host why.\r\n"

var (
	errUnlisted      = errors.New("no key on the allow list")
	errTermsUnmet    = errors.New("a listed key that has expired, or is outside its from=")
	errWrongPassword = errors.New("wrong password")
)

// Login is how one connection may log in, until ctx ends. The "none" method stays
// off, or clients would use it and never show their keys.
func (g *Guard) Login(ctx context.Context, from netip.Addr) *ssh.ServerConfig {
	ways := login{guard: g, ctx: ctx, from: from}.ways()
	return &ssh.ServerConfig{
		MaxAuthTries:                maxLoginTries,
		PublicKeyCallback:           ways.PublicKeyCallback,
		PasswordCallback:            ways.PasswordCallback,
		KeyboardInteractiveCallback: ways.KeyboardInteractiveCallback,
	}
}

// login is a connection on its way in.
type login struct {
	guard *Guard
	ctx   context.Context // the library's callbacks take none
	from  netip.Addr
	proof Proof // proven, but not enough to get in
}

func (l login) ways() ssh.ServerAuthCallbacks {
	ways := ssh.ServerAuthCallbacks{PublicKeyCallback: l.byKey, KeyboardInteractiveCallback: l.byPrompt}
	if l.guard.files.Password != "" {
		ways.PasswordCallback = l.byPassword
	}
	return ways
}

// byKey lets the first unlisted key say who the player is, if a password or a code can
// then admit them. A listed key may still follow in place of the password.
func (l login) byKey(_ ssh.ConnMetadata, offered ssh.PublicKey) (*ssh.Permissions, error) {
	proof := proofOf(offered)
	switch terms, listed := l.guard.listing(proof.Key, l.from); {
	case terms.noTouch:
		permissions := proof.permissions()
		permissions.Extensions[noTouchRequired] = ""
		return permissions, nil
	case listed, l.guard.IsOpen(), l.guard.isAdmitted(proof.Key):
		return proof.permissions(), nil
	case l.proof.Key == "" && (l.guard.files.Password != "" || l.guard.isInviting()):
		l.proof = proof // in a copy, which the library uses only after the signature
		return nil, &ssh.PartialSuccessError{Next: l.ways()}
	}
	return nil, errUnlisted
}

// byPrompt is where a client turns when it has run out of keys.
func (l login) byPrompt(conn ssh.ConnMetadata, ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	switch {
	case l.guard.IsOpen():
		return Proof{}.permissions(), nil
	case l.proof.Key != "" && l.guard.isInviting():
		return l.byInvitation(ask)
	case l.guard.files.Password == "" && l.guard.isInviting():
		l.guard.refusals.Note(errUnlisted, l.from)
		return nil, &ssh.BannerError{Err: errUnlisted, Message: needsKey}
	case l.guard.files.Password == "" && l.guard.ReloadFault() != nil:
		l.guard.refusals.Note(errUnlisted, l.from)
		return nil, &ssh.BannerError{Err: errUnlisted, Message: reloadFailed}
	case l.guard.files.Password == "":
		l.guard.refusals.Note(errUnlisted, l.from)
		return nil, &ssh.BannerError{Err: errUnlisted, Message: invitation}
	}
	answers, err := ask("", "", []string{"Password for this President server: "}, []bool{false})
	if err != nil {
		return nil, err
	}
	return l.byPassword(conn, []byte(answers[0])) // the library has counted them
}

func (g *Guard) isPassword(typed []byte) bool {
	given := digestOf(typed)
	return subtle.ConstantTimeCompare(given[:], g.policy.Load().password[:]) == 1
}

func (l login) byPassword(_ ssh.ConnMetadata, password []byte) (*ssh.Permissions, error) {
	err := l.guard.backoff.try(l.ctx, l.from, func() bool { return l.guard.isPassword(password) })
	if errors.Is(err, errWrongPassword) {
		l.guard.refusals.Note(err, l.from)
	}
	if err != nil {
		return nil, err
	}
	return l.proof.permissions(), nil
}
