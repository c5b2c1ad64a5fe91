package table

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/message"
)

// Handover is a seat that goes to someone from the queue.
type Handover struct {
	Seat engine.Seat // in the round that is ending
	To   Player
	Why  Reason
}

// Reason is why a seat changes hands.
type Reason uint8

// The reasons.
const (
	BotGivesWay Reason = iota // 8.4
	HoldRanOut                // its owner was away too long, and sits out or goes to the lobby (8.7)
	CameLast                  // its owner goes to the back of the queue (8.5)
	SatOut                    // its owner has asked to sit out (8.14)
)

var handoverNews = [...]Kind{BotGivesWay: tookBotsSeat, HoldRanOut: tookLapsedSeat, CameLast: tookLastSeat, SatOut: tookFreedSeat}

// Announce tells of one of the view's hand-overs, which is still to come.
func (v *View) Announce(h Handover) message.Message {
	return message.New(message.Key(handoverNews[h.Why])).In("coming").
		Who(message.Person{Name: h.To.Name, You: h.To.Name == v.reader}).
		Whom(message.Person{Name: v.Seats[h.Seat].Name, You: h.Seat == v.You})
}

// openSeats is the seats that count as a bot's at a given time, in the order
// they are given away: real bots first, and the lowest new rank first (8.4, 8.7).
func (t *Table) openSeats(at time.Time) []engine.Seat {
	var order, bots, lapsed []engine.Seat
	if t.phase() == Between {
		order = t.round.Finish()
		slices.Reverse(order)
	} else {
		for i := range t.seats {
			order = append(order, engine.Seat(i))
		}
	}
	for _, i := range order {
		switch s := t.seats[i]; {
		case s.owner == nil, s.plan == SitsOutNext:
			bots = append(bots, i)
		case s.isAway() && !t.clockTime(at).Before(s.away.Add(t.config.Timing.SeatHold)):
			lapsed = append(lapsed, i)
		}
	}
	return append(bots, lapsed...)
}

// handovers is who would get which seat if seats changed hands at a given time.
func (t *Table) handovers(at time.Time) []Handover {
	waiting, open := t.waiting(), t.openSeats(at)
	if len(waiting) > 0 && len(open) == 0 && t.phase() == Between {
		return []Handover{{t.round.Finish()[len(t.seats)-1], waiting[0].Player, CameLast}}
	}
	var handovers []Handover
	for i := range min(len(waiting), len(open)) {
		h := Handover{open[i], waiting[i].Player, BotGivesWay}
		if s := t.seats[h.Seat]; s.plan == SitsOutNext {
			h.Why = SatOut
		} else if s.owner != nil {
			h.Why = HoldRanOut
		}
		handovers = append(handovers, h)
	}
	return handovers
}

func (t *Table) handOver(handovers []Handover) {
	for _, h := range handovers {
		s, newcomer := t.seats[h.Seat], t.queue[slices.IndexFunc(t.queue, is(h.To.ID))]
		t.report(News{Kind: handoverNews[h.Why], Who: h.To, Whom: s.player()})

		// Whoever would have lost the seat by 8.5 gains no claim by getting up first.
		claim := !t.config.Quick && (len(handovers) > 1 || len(t.openSeats(t.now)) > 1 || !t.cameLast(h.Seat))
		switch h.Why {
		case BotGivesWay:
		case HoldRanOut:
			t.giveUpSeat(s.owner, claim, message.New("notice.seat-lapsed").Text("name", newcomer.Name))
		case SatOut:
			s.owner.claim, t.sittingOut = claim, append(t.sittingOut, s.owner)
		case CameLast:
			t.queue = append(t.queue, s.owner)
		}
		*s = *t.seatFor(newcomer, s.rank)
	}
}

func (t *Table) cameLast(at engine.Seat) bool {
	return t.phase() == Between && t.round.Place(at) == t.config.Rules.LastRank()
}

// endResults hands seats over, takes up a change of setup, moves everyone to the seat
// of their new rank or starts a new game, and deals (3.3, 6.3, 8.4, 8.12).
func (t *Table) endResults() {
	if t.isPractice() {
		t.nextExercise()
		return
	}
	if t.isMatch() && t.gameOver() {
		t.match.over = true
		return
	}
	reseating := t.reseating()
	if !reseating {
		t.handOver(t.handovers(t.now))
	}
	for at, s := range t.seats {
		if s.plan == SitsOutNext {
			t.unseat(engine.Seat(at))
		}
	}
	byPlace := convert(t.round.Finish(), func(at engine.Seat) *seat { return t.seats[at] })
	if reseating {
		byPlace = t.reseat(byPlace)
	}
	if t.takeUpNext(); t.gameOver() {
		t.newGame()
	} else {
		ranks := t.config.Rules.Ranks()
		if !reseating {
			ranks = t.config.Rules.Reseat(t.round.Finish())
		}
		for place, s := range byPlace {
			s.rank = engine.Rank(place)
			t.seats[ranks.SeatOf(s.rank)] = s
		}
	}
	t.deal()
}

// Overflow is a whole table's worth of quick-play arrivals for whom no bot seat
// is coming, or nobody. The caller gives them a new table (8.9).
func (t *Table) Overflow(now time.Time) []Player {
	if len(t.queue) < len(t.seats) {
		return nil
	}
	var overflow []Player
	open := len(t.openSeats(now))
	for i, p := range t.waiting() {
		if i >= open && p.quick {
			overflow = append(overflow, p.Player)
		}
	}
	if len(overflow) < len(t.seats) {
		return nil
	}
	return overflow[:len(t.seats)]
}
