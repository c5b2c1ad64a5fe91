package accounts

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/netip"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/lobby/internal/store"
	"president/table"
)

func load(t testing.TB, accounts ...Account) *Directory {
	t.Helper()
	var documents []store.Document
	for i, a := range accounts {
		a.ID = store.PlayerID(i + 1)
		data, err := json.Marshal(a)
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, store.Document{JSON: data})
	}
	d, err := Load(documents, func(store.Key) {})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func create(d *Directory, name, key string) *Account {
	return d.Create(name, NewCredential(name, key, netip.Addr{}))
}

func TestCareer(t *testing.T) {
	var c Career
	rank := engine.NoRank
	for _, place := range []engine.Rank{3, 0, 0, 0, 1, 0, 3, 0} {
		c.add(table.Placing{Lineup: []table.Entrant{{Rank: rank, Place: place}, {}, {}, {}}})
		rank = place
	}
	if want := (Career{Places: []int{5, 1, 0, 2}, Lasts: 2, Reign: 1, LongestReign: 3, Climbs: 2}); !reflect.DeepEqual(c, want) {
		t.Errorf("got %+v, want %+v", c, want)
	}
}

func nobody(string) bool { return false }

func TestTop(t *testing.T) {
	played := Career{Places: []int{1}}
	d := load(t,
		Account{Name: "poor", Mu: 20, Sigma: 1, Career: played}, Account{Name: "new star", Mu: 40, Sigma: 8, Career: played},
		Account{Name: "good", Mu: 30, Sigma: 1, Career: played}, Account{Name: "fair", Mu: 25, Sigma: 1, Career: played},
		Account{Name: "unrated", Mu: 25, Sigma: 8})
	for n, want := range map[int]string{-1: "", 2: "good,fair", 9: "good,fair,poor,new star"} {
		var names []string
		for _, a := range d.Top(n, nobody) {
			names = append(names, a.Name)
		}
		if got := strings.Join(names, ","); got != want {
			t.Errorf("the top %d is %s, want %s", n, got, want)
		}
	}
}

func TestTheLeaderboardAndTheCountFollowEveryChange(t *testing.T) {
	d, rng := load(t), rand.New(rand.NewPCG(1, 1))
	for step := range 500 {
		name := fmt.Sprint("p", rng.IntN(20))
		a := d.Named(name)
		if a == nil {
			a = create(d, name, "key")
		}
		switch rng.IntN(8) {
		case 0:
			d.Delete(a)
		case 1:
			_ = d.Rename(a, fmt.Sprint("p", rng.IntN(20))) // often taken
		case 2:
			d.Release(a)
		default:
			lineup := []table.Entrant{{Place: 0}, {Place: 1}, {Place: 2}, {Place: 3}}
			seat := rng.IntN(len(lineup))
			lineup[seat].Player = a.TableID()
			d.Rate(table.Setup{Rules: engine.DefaultRules()}, []table.Placing{{Seat: engine.Seat(seat), Lineup: lineup}})
		}
		lasting := slices.DeleteFunc(slices.Collect(maps.Values(d.byID)), func(a *Account) bool { return !a.lasts() })
		if !slices.Equal(d.leaderboard, newLeaderboard(d.byID)) || d.Lasting() != len(lasting) {
			t.Fatalf("after step %d they differ from a full scan", step)
		}
	}
}

func TestNamesakesAreNumberedInOrderAndThenFreely(t *testing.T) {
	d := load(t)
	for n := 1; n <= 2*maxOrderedSuffix; n++ {
		a := create(d, "root", fmt.Sprint("key", n))
		if want := fmt.Sprint("root-", n); n > 1 && n <= maxOrderedSuffix && a.Name != want || len(d.byName) != n {
			t.Fatalf("number %d is called %s, and there are %d names", n, a.Name, len(d.byName))
		}
	}
}

func TestAnUnreadableLastSetupCostsNoRecord(t *testing.T) {
	a, err := decode([]byte(`{"id":7,"name":"ann","lastSetup":{"rules":"proletario seats=0","bots":"regular"},"mu":31}`))
	if err != nil || a.Mu != 31 || a.LastSetup != nil {
		t.Errorf("got %+v, %v", a, err)
	}
}

// BenchmarkCrowd times what holds the lobby's lock, among 100,000 namesakes.
func BenchmarkCrowd(b *testing.B) {
	crowd := make([]Account, 100_000)
	for i := range crowd {
		crowd[i] = Account{Name: fmt.Sprint("root-", i), Mu: float64(i % 50), Sigma: 1, Career: Career{Places: []int{1}}}
	}
	crowd[0].Name = "root"
	d := load(b, crowd...)
	b.Run("top", func(b *testing.B) {
		for b.Loop() {
			d.Top(100, nobody)
		}
	})
	b.Run("name", func(b *testing.B) {
		for b.Loop() {
			d.freeName("root")
		}
	})
}

// BenchmarkProfileMemory is the live heap for a regular's profile.
func BenchmarkProfileMemory(b *testing.B) {
	const players = 10_000
	setup, trend := &table.Setup{Rules: engine.DefaultRules()}, make(Trend, TrendRounds)
	for i := range trend {
		trend[i] = RoundAccuracy{Round: store.RoundID(i + 1), Choices: 9, Percent: 80}
	}
	crowd := make([]Account, players)
	for i := range crowd {
		crowd[i] = Account{
			Name: fmt.Sprint("player", i), Credentials: []Credential{Credential(fmt.Sprintf("SHA256:%043d player", i))},
			Mu: 25, Sigma: 1, Career: Career{Places: []int{9, 9, 9, 9}}, LastSetup: setup, Accuracy: trend,
		}
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	empty, d := heap(), load(b, crowd...)
	b.ReportMetric((heap()-empty)/players, "B/profile")
	b.ReportMetric(0, "ns/op")
	runtime.KeepAlive(d)
	runtime.KeepAlive(crowd)
}
