package table

import (
	"cmp"
	"slices"

	"president/engine"
)

const (
	maxScores  = 100 // people in a table's standings; past it, the absentee with fewest rounds goes
	maxHistory = 40  // rounds of a game whose places are kept
)

// Score is what one person has done at a table (8.15). Its JSON is stored.
type Score struct {
	Player PlayerID `json:"player,omitempty"` // empty for a bot
	Name   string   `json:"name,omitempty"`
	Guest  bool     `json:"guest,omitempty"`

	// In this game. Places ends with its latest round, and has NoRank for one that they missed.
	Points int           `json:"points,omitempty"`
	Places []engine.Rank `json:"places,omitempty"`
	Away   int           `json:"away,omitempty"` // rounds dealt to them that were not their own (8.19)

	Evening int `json:"evening,omitempty"` // points since the table was opened, or opened again

	// Over the table's whole life.
	Total  int `json:"total,omitempty"`
	Rounds int `json:"rounds,omitempty"`
	Firsts int `json:"firsts,omitempty"`
	Games  int `json:"games,omitempty"` // won
}

func (s *Score) newGame() { s.Points, s.Places, s.Away = 0, nil, 0 }

// notePlace replaces Places, which snapshots and standings share.
func (s *Score) notePlace(place engine.Rank) {
	s.Places = append(slices.Clone(s.Places[max(0, len(s.Places)-maxHistory+1):]), place)
}

func (s *Score) add(place engine.Rank, points int) {
	s.notePlace(place)
	s.Points, s.Evening, s.Total = s.Points+points, s.Evening+points, s.Total+points
	if s.Rounds++; place == 0 {
		s.Firsts++
	}
}

func (t *Table) firstScore(match func(*Score) bool) *Score {
	if i := slices.IndexFunc(t.scores, match); i >= 0 {
		return t.scores[i]
	}
	return nil
}

func (t *Table) findScore(id PlayerID) *Score {
	return t.firstScore(func(s *Score) bool { return s.Player == id })
}

// scoreOf is a person's score, which starts now if they have none. A guest is a new
// player on each visit, so one who has gone leaves theirs to the next of that name.
func (t *Table) scoreOf(p Player) *Score {
	score := t.findScore(p.ID)
	if score == nil {
		score = t.firstScore(func(s *Score) bool { return s.Guest && s.Name == p.Name && t.isGone(s) })
	}
	if score == nil {
		t.makeRoomForScore()
		score = new(Score)
		t.scores = append(t.scores, score)
	}
	t.evenings = renameIn(t.evenings, score.Player, p)
	score.Player, score.Name, score.Guest = p.ID, p.Name, p.Guest
	return score
}

func (t *Table) isGone(s *Score) bool {
	_, err := t.find(s.Player)
	return err != nil
}

func (t *Table) makeRoomForScore() {
	if len(t.scores) < maxScores {
		return
	}
	var least *Score
	for _, s := range t.scores {
		if t.isGone(s) && (least == nil || s.Rounds < least.Rounds) {
			least = s
		}
	}
	t.scores = slices.DeleteFunc(t.scores, func(s *Score) bool { return s == least })
}

// earners is who each seat's place counts for: whoever played it out, even if they have left since.
func (t *Table) earners() []*Score {
	earners := make([]*Score, len(t.seats))
	for at, s := range t.seats {
		earners[at] = s.score
		if e := t.lineup[at]; e.WentOut { // a guest who has come back has the row under another ID
			earners[at] = cmp.Or(t.findScore(e.Player), t.firstScore(func(s *Score) bool { return s.Name == e.Name }), s.score)
		}
	}
	return earners
}

// isOwn reports whether a seat's place in the finished round is its player's own doing (8.19).
func (t *Table) isOwn(at engine.Seat) bool { return t.lineup[at].counts() && !t.isAbsent(at) }

// score gives out the points of a finished round and announces it (6.3, 10.13).
func (t *Table) score() {
	finish, earners := t.round.Finish(), t.earners()
	points := make([]int, len(t.seats))
	var played []*Score
	var unearned []engine.Seat
	for place, at := range finish {
		if earner := earners[at]; earner.Player == "" || t.isOwn(at) {
			earner.add(engine.Rank(place), t.config.Rules.Points(engine.Rank(place)))
			played = append(played, earner)
		} else {
			earner.notePlace(engine.NoRank)
			earner.Away++
			unearned = append(unearned, at)
		}
		points[at] = earners[at].Points
	}
	for _, s := range t.scores {
		if len(s.Places) > 0 && !slices.Contains(earners, s) {
			s.notePlace(engine.NoRank)
		}
	}
	t.gameRounds++
	t.settleAll()
	t.effects.Milestone = true
	result := Result{Round: t.rounds, Record: t.round.Record(t.dealtNames()), Points: points, Unearned: unearned, Titles: t.config.Options.Titles}
	result.Record.Covered = t.covered
	if best := t.gameRules().WinnerAfter(t.gameRounds, finish, points); best != engine.NoSeat && !t.isPractice() {
		t.crown(best, earners[best])
		result.Champion = t.champion.Name
	}
	result.Winner = t.winner
	t.noteEvening(played)
	t.noteRun()
	t.effects.Events = append(t.effects.Events, result)
	t.letLeaversGo()
}
