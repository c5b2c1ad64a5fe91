package accounts

import (
	"net/netip"
	"strings"
)

// Credential is what an arrival is known by: user name and key, or for a guest user
// name and address. Several guests can share one. It is stored.
type Credential string

const guestPrefix = "guest "

// NewCredential is the credential of an SSH user name as sent. A guest has no key.
func NewCredential(user, key string, addr netip.Addr) Credential {
	name := strings.ToLower(cleanUser(user))
	if key == "" {
		return Credential(guestPrefix + addr.Unmap().String() + " " + name)
	}
	return Credential(key + " " + name)
}

// IsGuest reports whether it has no key.
func (c Credential) IsGuest() bool { return strings.HasPrefix(string(c), guestPrefix) }

// Proof is the part that a ban can go by: the key's fingerprint, or a guest's address.
func (c Credential) Proof() string {
	proof, _, _ := strings.Cut(strings.TrimPrefix(string(c), guestPrefix), " ")
	return proof
}

// UserWith is the user name, if the credential has this key.
func (c Credential) UserWith(key string) (user string, ok bool) {
	return strings.CutPrefix(string(c), key+" ")
}
