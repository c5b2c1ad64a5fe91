package accounts

import (
	"slices"
	"strconv"
	"strings"
)

// MoveToKey gives a key the accounts that are known by the fingerprint of a
// certificate for it. Where the key has another account under the same user name,
// the certificate's gets a numbered one, and keeps its old credential so that
// [Directory.SetAside] can find it.
func (d *Directory) MoveToKey(certificate, key string) {
	var users []string
	for c := range d.byCredential {
		if user, ok := c.UserWith(certificate); ok {
			users = append(users, user)
		}
	}
	slices.Sort(users)
	for _, user := range users {
		old, current := keyed(certificate, user), keyed(key, user)
		a := d.byCredential[old]
		credentials := slices.Clone(a.Credentials)
		switch holder := d.byCredential[current]; {
		case holder == nil:
			credentials[slices.Index(credentials, old)] = current
		case holder == a:
			credentials = slices.DeleteFunc(credentials, func(c Credential) bool { return c == old })
		case a.userWith(key) == "":
			credentials = append(credentials, d.numbered(key, user))
		default:
			continue
		}
		d.update(a, func() { a.Credentials = credentials })
	}
}

// SetAside is the user name with which a key reaches the account that a certificate's
// credential made, or empty if [Directory.MoveToKey] did not have to give it another.
func (d *Directory) SetAside(old Credential, key string) string {
	if a := d.byCredential[old]; a != nil {
		return a.userWith(key)
	}
	return ""
}

func keyed(key, user string) Credential { return Credential(key + " " + user) }

// numbered is a credential that nobody has, with a number after the user name.
func (d *Directory) numbered(key, user string) Credential {
	for n := 2; ; n++ {
		if c := keyed(key, strings.ToLower(cleanName(user))+"-"+strconv.Itoa(n)); d.byCredential[c] == nil {
			return c
		}
	}
}

func (a *Account) userWith(key string) string {
	for _, c := range a.Credentials {
		if user, ok := c.UserWith(key); ok {
			return user
		}
	}
	return ""
}
