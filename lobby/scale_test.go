package lobby

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"president/engine"
	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
)

// sampleRecord is a round of the default rules, played with the smallest moves.
func sampleRecord(b *testing.B, rng *rand.Rand) engine.Record {
	round := engine.Deal(engine.DefaultRules(), true, rng)
	for seat := engine.Seat(0); !round.Over(); seat = (seat + 1) % 4 {
		var err error
		if v := round.View(seat); v.Give > 0 {
			err = round.Give(seat, v.Smallest())
		} else if v.Turn == seat {
			err = round.Play(seat, v.Smallest())
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	return round.Record([]string{"player 1234", "player 2345", "player 3456", "player 4567"})
}

// fill stores players, and rounds that each have four of them.
func fill(b *testing.B, dir string, players, rounds int) {
	db, err := store.Open(b.Context(), dir)
	if err != nil {
		b.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	ids, batch := make([]store.PlayerID, players), store.Batch{Documents: map[store.Key][]byte{}}
	for i := range ids {
		ids[i] = store.PlayerID(rng.Int64())
		p := accounts.Account{
			ID: ids[i], Name: fmt.Sprint("player ", i), Credentials: []accounts.Credential{accounts.Credential(fmt.Sprintf("SHA256:%043d player", i))},
			Mu: 20 + 10*rng.Float64(), Sigma: 1, Career: accounts.Career{Places: []int{100, 100, 100, 100}, Lasts: 100, LongestReign: 5},
		}
		if batch.Documents[store.Key{Kind: store.Players, Name: string(p.TableID())}], err = json.Marshal(p); err != nil {
			b.Fatal(err)
		}
	}
	var records [100]engine.Record
	for i := range records {
		records[i] = sampleRecord(b, rng)
	}
	for id := 1; id <= rounds; id++ {
		round := store.Round{ID: store.RoundID(id), Ended: time.Now(), Table: "KTBR", Number: id % 50, Record: records[id%len(records)]}
		for seat, first := engine.Seat(0), rng.IntN(players); seat < 4; seat++ {
			round.Present = append(round.Present, store.Attendance{Player: ids[(first+int(seat))%players], Seat: seat, Rating: 1000, Change: 9})
		}
		if batch.Rounds = append(batch.Rounds, round); id%50_000 == 0 || id == rounds {
			if err := db.Save(b.Context(), batch); err != nil {
				b.Fatal(err)
			}
			batch = store.Batch{}
		}
	}
	if err := db.Close(); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkScale(b *testing.B) {
	for _, players := range []int{1_000, 10_000} {
		rounds := 100 * players
		b.Run(fmt.Sprint(rounds, "-rounds"), func(b *testing.B) {
			config := usualConfig()
			config.Data = b.TempDir()
			fill(b, config.Data, players, rounds)
			file, err := os.Stat(filepath.Join(config.Data, store.FileName))
			if err != nil {
				b.Fatal(err)
			}
			open := func(b *testing.B) *Lobby {
				l, err := Open(config)
				if err != nil {
					b.Fatal(err)
				}
				return l
			}
			b.Run("start", func(b *testing.B) {
				for b.Loop() {
					open(b).Close()
				}
				b.ReportMetric(float64(file.Size())/float64(rounds), "disk-B/round")
			})

			l := open(b)
			defer l.Close()
			reader := l.Reader(Arrival{})
			b.Run("top", func(b *testing.B) {
				for b.Loop() {
					reader.Top(100)
				}
			})
			b.Run("history", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					if page, err := reader.History(b.Context(), fmt.Sprint("player ", i%players), 0, 20); len(page) != 20 {
						b.Fatal(len(page), err)
					}
				}
			})
		})
	}
}
