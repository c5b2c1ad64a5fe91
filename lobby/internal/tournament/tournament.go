// Package tournament is one Swiss tournament: who is in it, who sits where, and the
// standings (section 12 of docs/specification.md).
//
// A [Tournament] is a state machine with no goroutine or clock of its own. Its driver opens
// the tables that it asks for, and tells it of each round and of each table's end.
package tournament

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine/message"
	"president/table"
)

const (
	longestDeserted = 12 * time.Hour // with no player connected, after which it ends as it stands
	redrawAfter     = time.Second    // so that a rush of arrivals in a break costs one new seating
)

// Record is all of a tournament that outlasts a restart. Its JSON is stored.
type Record struct {
	Code     table.Code     `json:"code"`
	Format   Format         `json:"format"`
	Opened   time.Time      `json:"opened"`
	Stage    Stage          `json:"stage"`
	Match    int            `json:"match"` // in play or last played; the final is none
	Host     table.PlayerID `json:"host"`
	PausedBy string         `json:"pausedBy,omitempty"`
	People   []Person       `json:"people"` // in order of arrival
	Arrivals Number         `json:"arrivals"`
	Tables   []Table        `json:"tables,omitempty"` // in play, or in a break those to come
}

// Table is one table of a match.
type Table struct {
	People []Number `json:"people"`
	Rounds int      `json:"rounds,omitempty"` // that are over
	Done   bool     `json:"done,omitempty"`
}

// Tournament is the state of one tournament. It is not safe for concurrent use.
type Tournament struct {
	Record
	timing table.Timing
	rng    *rand.Rand

	now      time.Time
	since    time.Time // when the break began, moved on by the time that it has stood still
	deserted time.Time // since when no player has been connected; zero while one is
	redraw   time.Time // when the seating to come is drawn again; zero while it fits who is there
	effects  Effects
}

// Effects is what the driver must do after a command.
type Effects struct {
	Deal     bool              // open the tables of the match or the final that has just begun
	Ended    bool              // close any that are open
	News     []message.Message // for everyone in it
	Released []table.PlayerID  // have been gone too long to keep their place
	Wake     time.Time         // when to send a Tick; zero for never
}

// Command is one thing that can happen to a tournament.
type Command interface{ apply(*Tournament) error }

// New is a tournament that waits for its first [Join], whose player is its host.
func New(code table.Code, format Format, timing table.Timing, rng *rand.Rand, now time.Time) *Tournament {
	return &Tournament{Record: Record{Code: code, Format: format, Opened: now, Stage: Gather}, timing: timing, rng: rng, now: now}
}

// Restore brings a tournament back with nobody connected. Those who were are waited for
// as long as a seat is held, and a break starts afresh.
func (r Record) Restore(timing table.Timing, rng *rand.Rand, now time.Time) (*Tournament, error) {
	if err := errors.Join(r.Format.Check(), r.Stage.check()); err != nil {
		return nil, err
	}
	t := &Tournament{Record: r, timing: timing, rng: rng, now: now, since: now, deserted: now}
	for _, seated := range t.Tables {
		if len(seated.People) > r.Format.Setup.Rules.Seats || slices.ContainsFunc(seated.People, func(n Number) bool { return t.numbered(n) == nil }) {
			return nil, errors.New("its tables do not fit its players")
		}
	}
	for i := range t.People {
		t.People[i].dropped = now
	}
	return t, nil
}

// Snapshot shares nothing that the tournament will change.
func (t *Tournament) Snapshot() Record {
	r := t.Record
	r.People, r.Tables = slices.Clone(r.People), slices.Clone(r.Tables)
	return r
}

// Do carries out a command, and then whatever has come due.
func (t *Tournament) Do(now time.Time, c Command) (Effects, error) {
	if t.Halted() {
		t.since = t.since.Add(now.Sub(t.now))
	}
	t.now, t.effects = now, Effects{}
	err := c.apply(t)

	t.releaseTheGone()
	t.noteWhoIsThere()
	t.chooseHost()
	t.moveOn()
	t.effects.Wake = t.nextWake()
	return t.effects, err
}

// Halted reports whether all play waits, in a pause or for any player to connect.
func (t *Tournament) Halted() bool { return t.PausedBy != "" || t.Deserted() }

// Deserted reports whether no player is connected.
func (t *Tournament) Deserted() bool { return !t.deserted.IsZero() }

func (t *Tournament) noteWhoIsThere() {
	plays := func(p Person) bool { return p.Role == Plays || p.Role == Directs && t.inPlay(p.Number) }
	switch there := slices.ContainsFunc(t.People, func(p Person) bool { return p.connected() && plays(p) }); {
	case there && t.Deserted():
		t.deserted = time.Time{}
		t.renewHolds()
	case !there && !t.Deserted():
		t.deserted = t.now
	}
}

// renewHolds gives the rest time to follow the first player back, who would otherwise
// become the host and play on alone.
func (t *Tournament) renewHolds() {
	for i, p := range t.People {
		if t.underWay() && p.takesPart() && !p.connected() {
			t.People[i].dropped = t.now
		}
	}
}

// nextWake is derived from the state each time, so that there is no timer to forget.
func (t *Tournament) nextWake() time.Time {
	due := []time.Time{t.redraw, t.breakEnds()}
	if t.Deserted() && t.underWay() {
		due = append(due, t.deserted.Add(longestDeserted))
	}
	for _, p := range t.People {
		if p.Role != Left && !p.connected() {
			due = append(due, t.holdEnds(p))
		}
	}
	if due = slices.DeleteFunc(due, func(at time.Time) bool { return !at.After(t.now) }); len(due) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(due, time.Time.Compare)
}

func (t *Tournament) announce(key message.Key, p *Person) {
	t.effects.News = append(t.effects.News, message.New(key).Text("name", p.Name))
}
