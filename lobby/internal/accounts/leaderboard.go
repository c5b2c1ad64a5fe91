package accounts

import (
	"cmp"
	"slices"

	"president/table"
)

// leaderboard is the accounts that have finished a rated round, always in order.
type leaderboard []*Account

func newLeaderboard(accounts map[table.PlayerID]*Account) (l leaderboard) {
	for _, a := range accounts {
		if a.Career.Rounds() > 0 {
			l = append(l, a)
		}
	}
	slices.SortFunc(l, byStanding)
	return l
}

func byStanding(a, b *Account) int {
	switch ra, rb := a.Rating(), b.Rating(); {
	case ra.Provisional() == rb.Provisional():
		return cmp.Or(cmp.Compare(rb.Shown(), ra.Shown()), cmp.Compare(a.Name, b.Name))
	case ra.Provisional():
		return 1
	}
	return -1
}

func (l *leaderboard) add(a *Account) {
	if a.Career.Rounds() > 0 {
		i, _ := slices.BinarySearchFunc(*l, a, byStanding)
		*l = slices.Insert(*l, i, a)
	}
}

func (l *leaderboard) remove(a *Account) {
	if i, found := slices.BinarySearchFunc(*l, a, byStanding); found {
		*l = slices.Delete(*l, i, i+1)
	}
}

// Top is the n best, the established before the provisional, without anyone who has a banned key.
func (d *Directory) Top(n int, banned func(key string) bool) []*Account {
	var top []*Account
	for _, a := range d.leaderboard {
		if len(top) >= n {
			break
		}
		if !slices.ContainsFunc(a.Credentials, func(c Credential) bool { return banned(c.Proof()) }) {
			top = append(top, a)
		}
	}
	return top
}
