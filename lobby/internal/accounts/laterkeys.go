package accounts

import "slices"

// TakeLaterKeys gives each account the credentials that it has in another directory,
// if they were changed there later than here.
func (d *Directory) TakeLaterKeys(other *Directory) {
	for id, later := range other.byID {
		a := d.byID[id]
		if a == nil || !later.KeysChanged.After(a.KeysChanged) {
			continue
		}
		for _, c := range later.Credentials {
			if holder := d.byCredential[c]; holder != nil && holder != a {
				changed := holder.KeysChanged // its own turn may be yet to come
				d.update(holder, func() { drop(&holder.Credentials, func(own Credential) bool { return own == c }) })
				holder.KeysChanged = changed
			}
		}
		d.update(a, func() { a.Credentials = slices.Clone(later.Credentials) })
		a.KeysChanged = later.KeysChanged
	}
}
