package access

import (
	"errors"

	"golang.org/x/crypto/ssh"

	"president/lobby"
	"president/server/internal/narrate"
)

const (
	codePrompt           = "Invitation code for this President server: "
	passwordOrCodePrompt = "Password or invitation code for this President server: "

	needsKey  = "An invitation code works only with an SSH key. Make one with ssh-keygen, and connect again.\r\n"
	wrongCode = "That code is wrong, used or expired.\r\n"
)

var errWrongCode = errors.New("wrong invitation code")

// Admissions is the keys that admins have let in, and their invitations, as a [lobby.Lobby] keeps them.
type Admissions interface {
	Admits(key string) bool
	Inviting() bool
	Redeem(code string, who lobby.Arrival) error
}

// Honour lets in those whom admins have admitted, besides those whom the files admit. It must
// be called before the first login.
func (g *Guard) Honour(admissions Admissions) { g.admissions = admissions }

func (g *Guard) isAdmitted(key string) bool { return g.admissions != nil && g.admissions.Admits(key) }

func (g *Guard) isInviting() bool { return g.admissions != nil && g.admissions.Inviting() }

// byInvitation is the prompt while an invitation is open, for a key that is proven but
// unlisted. Codes and passwords share their pauses, as one answer may be either.
func (l login) byInvitation(ask ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
	hasPassword := l.guard.files.Password != ""
	prompt := codePrompt
	if hasPassword {
		prompt = passwordOrCodePrompt
	}
	answers, err := ask("", "", []string{prompt}, []bool{!hasPassword})
	if err != nil {
		return nil, err
	}
	answer := answers[0] // the library has counted them

	var refusal error
	err = l.guard.backoff.try(l.ctx, l.from, func() bool {
		if hasPassword && l.guard.isPassword([]byte(answer)) {
			return true
		}
		refusal = l.guard.admissions.Redeem(answer, lobby.Arrival{Key: l.proof.Key, Certificate: l.proof.Certificate, Addr: l.from})
		return refusal == nil
	})
	switch {
	case err == nil:
		return l.proof.permissions(), nil
	case !errors.Is(err, errWrongPassword):
		return nil, err
	case errors.Is(refusal, lobby.ErrBanned):
		l.guard.refusals.Note(refusal, l.from)
		return nil, &ssh.BannerError{Err: refusal, Message: "president: " + narrate.English.Error(refusal) + "\r\n"}
	case hasPassword:
		l.guard.refusals.Note(err, l.from)
		return nil, err
	}
	l.guard.refusals.Note(errWrongCode, l.from)
	return nil, &ssh.BannerError{Err: errWrongCode, Message: wrongCode}
}
