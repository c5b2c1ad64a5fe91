package table

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine"
)

// Snapshot is all of a table that outlasts a restart: everything but its clocks.
// Its JSON is stored, so fields may be added and never changed.
type Snapshot struct {
	Code       Code                     `json:"code"`
	Setup      Setup                    `json:"setup"`
	Next       *Setup                   `json:"next,omitempty"`
	Quick      bool                     `json:"quick,omitempty"`
	Name       Name                     `json:"name,omitempty"`
	Keeper     PlayerID                 `json:"keeper,omitempty"`
	KeptSetup  *Setup                   `json:"keptSetup,omitempty"`
	Host       PlayerID                 `json:"host,omitempty"`
	PausedBy   string                   `json:"pausedBy,omitempty"`
	Seats      []savedSeat              `json:"seats"`
	Queue      []savedPerson            `json:"queue,omitempty"`
	SittingOut []savedPerson            `json:"sittingOut,omitempty"`
	Watchers   []savedPerson            `json:"watchers,omitempty"`
	Scores     []Score                  `json:"scores,omitempty"`
	BotPlaces  map[string][]engine.Rank `json:"botPlaces,omitempty"` // by name
	Rounds     int                      `json:"rounds"`
	GameRounds int                      `json:"gameRounds,omitempty"`
	Position   Position                 `json:"position"`
	Round      *engine.Snapshot         `json:"round,omitempty"`
	Covered    engine.Covered           `json:"covered,omitzero"`
	Lineup     []entrant                `json:"lineup,omitempty"`
	Winner     engine.Seat              `json:"winner"`
	Champion   PlayerID                 `json:"champion,omitempty"` // the winner, if a person

	AsSet      *Setup    `json:"asSet,omitempty"` // under seats=auto
	HandedOver bool      `json:"handedOver,omitempty"`
	Finishing  bool      `json:"finishing,omitempty"`
	Evenings   []Evening `json:"evenings,omitempty"`
	Run        int       `json:"run,omitempty"`
	Match      bool      `json:"match,omitempty"`
	Tonight    bool      `json:"tonight,omitempty"`
}

type savedSeat struct {
	Owner  *savedPerson `json:"owner,omitempty"`
	Bot    string       `json:"bot,omitempty"`
	Rank   engine.Rank  `json:"rank"`
	Points int          `json:"points"`
	Away   bool         `json:"away,omitempty"`
	Taken  int          `json:"taken,omitempty"`
	Plan   Plan         `json:"plan,omitempty"`
	Ready  bool         `json:"ready,omitempty"`
}

type savedPerson struct {
	ID    PlayerID `json:"id"`
	Name  string   `json:"name"`
	Guest bool     `json:"guest,omitempty"`
	Quick bool     `json:"quick,omitempty"`
	Claim bool     `json:"claim,omitempty"`
}

func (p *person) save() savedPerson { return savedPerson{p.ID, p.Name, p.Guest, p.quick, p.claim} }

func (p savedPerson) restore(now time.Time) *person {
	return &person{Player: Player{p.ID, p.Name, p.Guest}, quick: p.Quick, claim: p.Claim, dropped: now}
}

func convert[From, To any](list []From, f func(From) To) (converted []To) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, f(item))
	}
	return converted
}

// Snapshot is the table now. It shares nothing that the table will change.
func (t *Table) Snapshot() Snapshot {
	s := Snapshot{
		Code: t.config.Code, Setup: t.config.Setup, Next: t.next, Quick: t.config.Quick,
		Name: t.name, Keeper: t.keeper, KeptSetup: t.keptSetup, Host: t.host, PausedBy: t.pause.by,
		Seats: convert(t.seats, (*seat).save), Queue: convert(t.queue, (*person).save),
		SittingOut: convert(t.sittingOut, (*person).save), Watchers: convert(t.watchers, (*person).save),
		Scores: convert(t.scores, func(s *Score) Score { return *s }),
		Rounds: t.rounds, GameRounds: t.gameRounds, Position: t.position, Lineup: slices.Clone(t.lineup), Winner: t.winner,
		HandedOver: t.handedOver, Finishing: t.finishing, Evenings: t.evenings, Tonight: t.tonight, Run: t.run, Match: t.isMatch(), Covered: t.covered,
	}
	if t.asSet != s.Setup {
		s.AsSet = new(t.asSet)
	}
	if t.round != nil {
		s.Round = new(t.round.Snapshot(t.dealtNames()))
	}
	s.BotPlaces = map[string][]engine.Rank{}
	for _, seat := range t.seats {
		if seat.owner == nil {
			s.BotPlaces[seat.bot] = seat.score.Places
		}
	}
	if t.gameOver() {
		s.Champion = t.champion.Player
	}
	return s
}

func (s *seat) save() savedSeat {
	saved := savedSeat{Bot: s.bot, Rank: s.rank, Points: s.score.Points, Away: s.isAway(), Taken: s.taken, Plan: s.plan, Ready: s.ready}
	if s.owner != nil {
		saved.Owner = new(s.owner.save())
	}
	return saved
}

// Restore brings a table back with nobody connected, and every clock and hold
// starting afresh. Those who were playing are not yet away: each is waited for
// until their clock or their hold runs out.
func (s Snapshot) Restore(timing Timing, rng *rand.Rand, now time.Time) (*Table, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	restore := func(p savedPerson) *person { return p.restore(now) }
	t := &Table{
		config: Config{Setup: s.Setup, Code: s.Code, Quick: s.Quick, Timing: timing}, rng: rng,
		next: s.Next, name: s.Name, keeper: s.Keeper, keptSetup: s.KeptSetup, host: s.Host,
		queue: convert(s.Queue, restore), sittingOut: convert(s.SittingOut, restore), watchers: convert(s.Watchers, restore),
		scores: convert(s.Scores, func(s Score) *Score { return &s }),
		lineup: slices.Clone(s.Lineup), rounds: s.Rounds, gameRounds: s.GameRounds, position: s.Position, winner: s.Winner,
		asSet: *cmp.Or(s.AsSet, &s.Setup), handedOver: s.HandedOver, finishing: s.Finishing,
		covered: s.Covered, run: s.Run, evenings: s.Evenings, tonight: s.Tonight && len(s.Evenings) > 0,
		now: now, since: now, deserted: true, thinking: engine.NoSeat,
	}
	if s.Match {
		t.match = &match{deserted: true}
	}
	if s.PausedBy != "" {
		t.pause = pause{s.PausedBy, now}
	}
	for _, saved := range s.Seats {
		t.restoreSeat(saved, s.BotPlaces[saved.Bot])
	}
	if t.champion = t.findScore(s.Champion); t.champion == nil && s.Winner != engine.NoSeat {
		t.champion = t.seats[s.Winner].score
	}
	if t.company = !t.isAlone(); s.Round == nil {
		return t, nil
	}
	var err error
	if t.round, err = s.Round.Restore(); err != nil {
		return nil, err
	}
	for at, seat := range t.seats {
		t.lineup[at].Interrupted = seat.owner != nil && !t.isOut(engine.Seat(at))
	}
	return t, nil
}

func (t *Table) restoreSeat(saved savedSeat, botPlaces []engine.Rank) {
	s := &seat{
		bot: saved.Bot, rank: saved.Rank, taken: saved.Taken, plan: saved.Plan, ready: saved.Ready,
		score: &Score{Name: saved.Bot, Points: saved.Points, Places: botPlaces},
	}
	if saved.Away {
		s.away = t.now
	}
	if saved.Owner != nil {
		s.owner = saved.Owner.restore(t.now)
		s.score = t.scoreOf(s.owner.Player)
		// The first release kept points with the seat alone.
		s.score.Points, s.score.Evening, s.score.Total = saved.Points, max(s.score.Evening, saved.Points), max(s.score.Total, saved.Points)
	}
	t.seats, t.seatings = append(t.seats, s), max(t.seatings, saved.Taken)
}

func (s Snapshot) check() error {
	rules := s.Setup.Rules
	badSeat := func(seat savedSeat) bool {
		return seat.Rank < engine.NoRank || seat.Rank > rules.LastRank() || seat.Owner == nil && seat.Plan != PlaysOn
	}
	if len(s.Seats) != rules.Seats || slices.ContainsFunc(s.Seats, badSeat) || s.Winner < engine.NoSeat || int(s.Winner) >= rules.Seats ||
		s.Round != nil && (len(s.Lineup) != rules.Seats || s.Round.Record.Rules != rules) {
		return errors.New("its seats do not fit its rules")
	}
	for _, setup := range []*Setup{&s.Setup, s.AsSet, s.Next, s.KeptSetup} {
		if setup == nil {
			continue
		}
		if err := setup.Check(); err != nil {
			return err
		}
	}
	return nil
}
