package screen

import (
	"cmp"
	"context"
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

// records is a long past, or a failing disk, in place of what the lobby keeps.
type records struct {
	lobby.Reader
	profiles []lobby.Profile
	line     []int
	past     []lobby.PastRound // newest first
	private  int               // rounds that the reader may not see
	broken   error             // what the disk answers
	asked    []context.Context // of each read and review
}

// remember has the screen read the rig's records from now on.
func (r *rig) remember() {
	r.Reader = r.session.Reader()
	r.archive = func() archive { return &r.records }
}

func (r *records) Top(n int) []lobby.Profile { return r.profiles[:min(n, len(r.profiles))] }

func (r *records) Profile(name string) (lobby.Profile, error) {
	if i := slices.IndexFunc(r.profiles, func(p lobby.Profile) bool { return p.Name == cmp.Or(name, me) }); i >= 0 {
		return r.profiles[i], nil
	}
	return r.Reader.Profile(name)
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

// script is an expert that answers at once, where the real one takes seconds.
type script struct {
	rig    *rig
	advise func(engine.View) engine.Cards
	stopAt int             // a review reports only so many verdicts; 0 is no limit
	gifts  []lobby.Verdict // what a review says of the swap
}

// Hint is the real one's, unless the test has advice of its own.
func (s *script) Hint() (bot.Advice, error) {
	if s.advise == nil {
		return s.rig.session.Hint()
	}
	return bot.Advice{Cards: s.advise(s.rig.truth().Round), Reason: "reason.hard-to-shed"}, nil
}

// markEvery is how far apart the rig's expert finds fault.
const markEvery = 7

func (s *script) Review(ctx context.Context, record engine.Record, seat engine.Seat, _ bool, report func(lobby.Verdict)) error {
	r := s.rig
	r.asked = append(r.asked, ctx)
	var own, others []lobby.Verdict
	for i, move := range record.Moves {
		verdict := lobby.Verdict{Move: i, Seat: move.Seat, Choice: true, Stake: 0.4}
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
		r.run(r.Update(r.keyFor(word)))
		r.sync()
	}
}

// keep fills the records with 30 players, and 30 rounds by the rig's rules.
func (r *rig) keep() {
	rng, rules := rand.New(rand.NewPCG(3, 4)), r.view.Defaults.Rules
	r.remember()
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
			Ended:  time.Now().Add(-time.Duration((29-i)*(29-i)) * 20 * time.Minute),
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
