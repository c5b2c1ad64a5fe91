package lobby

import (
	"testing"
	"testing/synctest"
	"time"
)

// amend readies a backup to replace a folder, or with none to stand alone.
func amend(t *testing.T, backup, replaced string) {
	t.Helper()
	var later *Decisions
	if replaced != "" {
		var err error
		later, err = ReadDecisions(t.Context(), replaced)
		check(t, err)
	}
	check(t, AmendBackup(t.Context(), backup, later))
}

func TestLaterDecisionsOutlastARestore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		admin := l.Admin()
		stays, disallowed, erased, invited := holder("ann", 'a'), holder("dee", 'd'), holder("Zebedee", 'z'), holder("ivy", 'i')
		banned, pardoned, stranger := holder("bo", 'b'), holder("pat", 'p'), holder("sam", 's')
		code, _, err := admin.Invite("ivy")
		check(t, err, admin.Allow(stays.Key, ""), admin.Allow(disallowed.Key, ""), admin.Allow(erased.Key, "Zebedee"), keepOut(l, pardoned.Key))
		ann, zeb := arrive(t, l, stays), arrive(t, l, erased)
		check(t, ann.Do(QuickPlay{}), zeb.Do(QuickPlay{}))
		playRounds(t, 1, ann, zeb)
		table, older, alone, overFresh := ann.code(), backUp(t, l), backUp(t, l), backUp(t, l)
		stale := backUp(t, l)

		pass(time.Second)
		_, disallowErr := admin.Disallow(disallowed.Key)
		_, unbanErr := admin.Unban(pardoned.Key)
		_, _, inviteErr := admin.Invite("later")
		check(t, disallowErr, unbanErr, inviteErr, l.Redeem(code, invited), keepOut(l, banned.Key), admin.Erase("zebedee"))
		newer := backUp(t, l)
		l.Close()

		amend(t, older, dir)
		wantNoTrace(t, older, erased)
		amend(t, newer, stale) // a folder that has stood still undoes nothing
		for _, restored := range []string{older, newer} {
			l = openIn(t, restored)
			if !l.Admits(stays.Key) || !l.Admits(invited.Key) || l.Admits(disallowed.Key) || l.Admits(erased.Key) || l.Inviting() {
				t.Errorf("the admissions are %v", l.Admin().Admissions())
			}
			if !l.Banned(banned) || l.Banned(pardoned) {
				t.Errorf("the bans are %v", l.Admin().Bans())
			}
			if ann = arrive(t, l, stays); ann.code() != table || len(ann.history(t, "")) != 1 {
				t.Errorf("ann is at %s with %d rounds", ann.code(), len(ann.history(t, "")))
			}
		}

		fresh := t.TempDir()
		openIn(t, fresh).Close()
		for backup, replaced := range map[string]string{alone: "", overFresh: fresh} {
			amend(t, backup, replaced)
			l = openIn(t, backup)
			if l.Redeem(code, stranger) == nil || len(l.Admin().Admissions()) != 3 || !l.Banned(pardoned) || l.Admin().Status().Profiles != 2 {
				t.Errorf("over %q the admissions are %v, and the status %+v", replaced, l.Admin().Admissions(), l.Admin().Status())
			}
		}
	})
}
