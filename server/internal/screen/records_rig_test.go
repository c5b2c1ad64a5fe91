package screen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
)

// records stands in for what the lobby keeps.
type records struct {
	profiles []lobby.Profile
	line     []int
	past     []lobby.PastRound // newest first
	private  int               // rounds that the reader may not see
	broken   error             // what the disk answers
	asked    []context.Context // of each read and review
	stopAt   int               // a review reports only so many verdicts; 0 is no limit
	gifts    []lobby.Verdict   // what a review says of the swap
}

func (r *rig) archive() archive              { return r }
func (r *rig) SetChoices(c lobby.Choices)    { r.kept.Choices = c }
func (r *rig) LinkCode() (string, error)     { return "7KQ4-M2XD", nil }
func (r *records) Top(n int) []lobby.Profile { return r.profiles[:min(n, len(r.profiles))] }

func (r *rig) Rename(name string) error {
	if name == "bo" {
		return errors.New("that name is taken")
	}
	r.kept.Name = name
	return nil
}

func (r *rig) Devices() ([]lobby.Device, error) {
	return []lobby.Device{{Key: sampleFingerprint, User: "ann", Current: true}, {Key: sampleFingerprint, User: "phone"}}, nil
}

const sampleFingerprint = "SHA256:nThbg6kXUpJWGl7E1IGOCspRomTxdCARLviKw6E5SY8"

func (r *rig) Unlink(lobby.Device) error { return nil }

func (r *rig) Link(code string, abandon bool) error {
	if code == "77" && !abandon {
		return lobby.ErrLastKey
	}
	if code != "7KQ4-M2XD" {
		return errors.New("no such code")
	}
	r.kept.Name = "annabel"
	return nil
}

func (r *rig) Profile(name string) (lobby.Profile, error) {
	if name == "" && r.kept.Guest {
		return lobby.Profile{}, lobby.ErrGuest
	}
	name = cmp.Or(name, string(me))
	if i := slices.IndexFunc(r.profiles, func(p lobby.Profile) bool { return p.Name == name }); i >= 0 {
		return r.profiles[i], nil
	}
	return lobby.Profile{Name: name}, nil
}

func (r *records) Chart(ctx context.Context, _ string, _ int) ([]int, error) {
	r.asked = append(r.asked, ctx)
	return r.line, r.broken
}

func (r *records) Ledger(ctx context.Context, _ string, before lobby.RoundID, n int) ([]lobby.PastRound, error) {
	r.asked = append(r.asked, ctx)
	rounds := slices.DeleteFunc(slices.Clone(r.past), func(p lobby.PastRound) bool { return before != 0 && p.ID >= before })
	return rounds[:min(n, len(rounds))], r.broken
}

func (r *records) PrivateRounds(context.Context, string) (int, error) { return r.private, nil }

// markEvery is how far apart the rig's expert finds fault.
const markEvery = 7

func (r *rig) ReviewFrom(ctx context.Context, record engine.Record, seat engine.Seat, report func(lobby.Verdict)) error {
	r.asked = append(r.asked, ctx)
	var own, others []lobby.Verdict
	for i, move := range record.Moves {
		verdict := lobby.Verdict{Move: i, Seat: move.Seat, Choice: true}
		if (i+1)%markEvery == 0 {
			verdict.Mistake, verdict.Loss, verdict.Better = true, 0.33, bot.Advice{Reason: "reason.saves"}
			if len(move.Cards) == 0 {
				verdict.Better = bot.Advice{Cards: record.Hands[move.Seat][:1], Reason: "reason.hard-to-shed"}
			}
		}
		if move.Seat == seat {
			own = append(own, verdict)
		} else {
			others = append(others, verdict)
		}
	}
	all := slices.Concat(r.gifts, own, others)
	for _, verdict := range all[:cmp.Or(r.stopAt, len(all))] {
		report(verdict)
	}
	return r.broken
}

// run does tasks to their end, one at a time.
func (r *rig) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.QuitMsg:
	case tea.BatchMsg:
		for _, cmd := range msg {
			r.run(cmd)
		}
	default:
		r.run(r.Update(msg))
	}
}

// browse is keys, with each one's tasks done before the next.
func (r *rig) browse(words string) {
	for word := range strings.FieldsSeq(words) {
		r.run(r.Update(keyNamed(word)))
		r.sync()
	}
}

// keep fills the records with 30 players, and 30 rounds by the rig's rules.
func (r *rig) keep() {
	rng, rules := rand.New(rand.NewPCG(3, 4)), r.table.View(me).Rules
	names := []string{"bo", "ann", "sixteen-letters!", "cy"}
	for len(names) < 30 {
		names = append(names, fmt.Sprint("player-", len(names)))
	}
	rating := 1500
	for i, name := range names {
		profile := lobby.Profile{Name: name, Rating: 1900 - 23*i, Provisional: i > 5, LongestReign: 1 + rng.IntN(6), Climbs: 3, Forfeits: 2}
		for round := range 20 {
			profile.Accuracy = append(profile.Accuracy, 40+2*round+round%3*10)
		}
		for range rules.Seats {
			profile.Lasts = 4 + rng.IntN(30)
			profile.Places, profile.Rounds = append(profile.Places, profile.Lasts), profile.Rounds+profile.Lasts
		}
		change := rng.IntN(61) - 20
		rating += change
		r.profiles, r.line = append(r.profiles, profile), append(r.line, rating)
		r.past = slices.Insert(r.past, 0, lobby.PastRound{
			ID: lobby.RoundID(i + 1), Table: "MOSS", Round: i + 1, Seat: 1, Rating: rating, Change: change,
			Ended:  r.clock.Add(-time.Duration((29-i)*(29-i)) * 20 * time.Minute),
			Record: r.playOut(engine.Deal(rules, i > 0, rng)).Record(names[:rules.Seats]),
		})
	}
}

func (r *rig) playOut(round *engine.Round) *engine.Round {
	for !round.Over() {
		seat, act := round.Turn(), round.Play
		if seat == engine.NoSeat {
			for act = round.Give; !round.Giving().Has(seat); {
				seat++
			}
		}
		if err := act(seat, round.View(seat).Smallest()); err != nil {
			r.t.Fatal(err)
		}
	}
	return round
}
