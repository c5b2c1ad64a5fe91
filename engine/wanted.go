package engine

import (
	"math/bits"

	"president/engine/message"
)

// Wanted says what the seat on turn may play on a trick, whatever it holds:
// "a pair above 9, a 2, a joker, or pass".
func (r Rules) Wanted(t Trick) message.Message {
	var plays message.Message
	switch {
	case !t.Open():
		return r.wantedLead(t)
	case r.isTrump(t.Top.Value):
		return message.New("wanted.or-pass").With("plays", r.describeOne(ColourJoker))
	case t.Top.IsRun():
		plays = r.wantedRun(t)
	case t.MustMatch:
		plays = r.wantedSameValue(t)
	default:
		plays = message.Commas(r.wantedSets(t), r.wantedSameValue(t))
	}
	if r.Jokers == TrumpJokers && !t.MustMatch {
		plays = message.Commas(plays, singleName(Joker))
	}
	if plays.IsZero() {
		return message.New("wanted.nothing").If(t.Reversed(), "reversed")
	}
	wanted := message.New("wanted.or-pass").With("plays", plays)
	if t.Lock != 0 {
		return wanted.In("locked").With("suits", t.Lock.Names())
	}
	return wanted
}

func (r *Rules) wantedLead(t Trick) message.Message {
	if card, _ := r.FirstCard(); t.MustHold {
		return message.New("wanted.first-card").With("card", card.Name())
	}
	return message.New("wanted.lead").If(r.Runs != NoRuns, "runs").If(!r.LeadTwos, "saving").With("best", r.FaceOf(t.Strength(Two)).Name())
}

func (r *Rules) wantedRun(t Trick) message.Message {
	toBeat := r.runToBeat(&t)
	return when(r.stepsAbove(toBeat) >= int(t.Top.Count), message.New("wanted.run").If(t.Reversed(), "reversed").
		With("count", inWords(int(t.Top.Count))).With("value", r.FaceOf(t.Strength(toBeat)).Letter()))
}

func (r *Rules) wantedSets(t Trick) message.Message {
	var wanted []message.Message
	top, n := t.Top, int(t.Top.Count)
	top.Value = t.Strength(top.Value)
	more := r.moreSizes(&t) != 0
	if top.Value < Two {
		count := message.New("wanted.size").With("count", inWords(n)).If(n == 1, "single").If(n == 2, "pair").If(n == 3, "triple")
		wanted = append(wanted, message.New("wanted.set").If(t.Reversed(), "reversed").If(more && !r.anyValueAnswers(top), "more").
			With("size", count).With("value", r.FaceOf(t.Top.Value).Letter()))
		if fewer := r.twosSizes(top) &^ size(top.Count); fewer != 0 {
			wanted = append(wanted, r.Describe(Play{Value: t.Strength(Two), Count: uint8(bits.TrailingZeros16(uint16(fewer)))}))
		}
	} else if top.Value == Two && r.jokersAbove() && n <= r.JokerCount*r.Decks {
		wanted = append(wanted, r.Describe(Play{Value: Joker, Count: top.Count}))
	}
	if more && r.anyValueAnswers(top) {
		wanted = append(wanted, message.New("wanted.larger"))
	}
	if r.answersWithSpadeThree(&t) {
		wanted = append(wanted, r.spadeThree().Name())
	}
	return message.Commas(wanted...)
}

func (r *Rules) wantedSameValue(t Trick) message.Message {
	usual := t
	if t.Reversed() {
		usual = t.mirror()
	}
	same, flights := r.sameValueSizes(&usual), r.flightSizes(&t)
	var wanted []message.Message
	if same&^flights&size(t.Top.Count) != 0 {
		match := message.New("wanted.match")
		if r.EqualSkips {
			match = message.New("wanted.skip")
		}
		wanted = append(wanted, match.With("play", r.Describe(t.Top)))
	}
	if same&^size(t.Top.Count) != 0 && !r.anyValueAnswers(t.Top) {
		wanted = append(wanted, message.New("wanted.more").With("value", r.FaceOf(t.Top.Value).Name()))
	}
	if flights != 0 {
		wanted = append(wanted, message.New("wanted.fly").With("play", r.Describe(t.flight())))
	}
	return message.Commas(wanted...)
}

// flight is the play that would bring the cards on top of the pile to four.
func (t Trick) flight() Play { return Play{Value: t.Top.Value, Count: flightSize - t.Run} }
