package accounts

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheLaterChangeOfKeysHolds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const laptop, phone, tablet Credential = "laptop ann", "phone ann", "tablet ann"
		saved := func() *Directory {
			return load(t, Account{Name: "ann", Credentials: []Credential{laptop, phone}}, Account{Name: "ann-2", Credentials: []Credential{tablet}})
		}
		backup, now := saved(), saved()
		<-time.After(time.Second)
		ann, other := now.Named("ann"), now.Named("ann-2")
		now.update(other, func() { other.Credentials = nil })
		now.Release(other)
		now.update(ann, func() { ann.Credentials = []Credential{laptop, tablet} })

		now.TakeLaterKeys(backup)
		backup.TakeLaterKeys(now)
		for _, d := range []*Directory{backup, now} {
			if a := d.ByCredential(tablet); a == nil || !slices.Equal(a.Credentials, []Credential{laptop, tablet}) || d.ByCredential(phone) != nil {
				t.Errorf("the tablet is %+v, and the phone %+v", a, d.ByCredential(phone))
			}
		}
	})
}
