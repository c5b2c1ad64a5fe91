package engine

// Play is a move: a set of Count cards that count as Value, or a run of Count
// cards from Value up. Wild of them are jokers that stand for other cards. It
// knows its suits only under rules where they matter. The zero Play is the pass.
type Play struct {
	Value Value
	Count uint8
	Wild  uint8
	form  form
}

// form is a set's [Suits], or a run's suit, its values and those of its real cards. It is
// packed so that a Play stays small enough for registers.
type form uint32

const (
	runFlag      form = 1 << 15
	runSpanShift      = 16
	runSuitShift      = Joker
)

func setForm(suits Suits) form { return form(suits) }

func newRun(suit Suit, span, cards values) Play {
	f := runFlag | form(span)<<runSpanShift | form(suit)<<runSuitShift | form(cards)
	return Play{span.lowest(), uint8(span.len()), uint8(span.len() - cards.len()), f}
}

func (f form) suit() Suit { return Suit(f >> runSuitShift % suitCount) }

func (f form) values() values { return values(f) & (1<<Joker - 1) }

func (f form) span() values { return values(f >> runSpanShift) }

// IsPass reports whether p plays no cards.
func (p Play) IsPass() bool { return p.Count == 0 }

// IsRun reports whether p is a run (10.6).
func (p Play) IsRun() bool { return p.form&runFlag != 0 }

// Last is the value that a run ends on, or a set's value.
func (p Play) Last() Value {
	if p.IsRun() {
		return p.form.span().highest()
	}
	return p.Value
}

// Suits is those of a set's real cards, or a run's suit once. It is empty under
// rules where suits do not matter.
func (p Play) Suits() Suits {
	if p.IsRun() {
		return 1 << p.form.suit()
	}
	return Suits(p.form)
}

// Hand is the cards that p spends.
func (p Play) Hand() Hand {
	if p.IsRun() {
		return p.form.values().hand() + Some(int(p.Wild), Joker)
	}
	return p.setHand()
}

func (p Play) setHand() Hand { return Some(int(p.Count-p.Wild), p.Value) + Some(int(p.Wild), Joker) }

// CardSet is the real cards that p spends, under rules where suits matter.
func (p Play) CardSet() CardSet {
	if p.IsRun() {
		return CardSet{once: uint64(p.form.values().hand()) << p.form.suit()}
	}
	shift := p.Value * suitCount % 64
	return CardSet{uint64(p.form&eachSuit) << shift, uint64(p.form>>suitCount) << shift}
}

// PlayOn reads cards as a set (2.3, 2.4) or a run (10.6), in the order in force on a
// trick. No cards are a pass.
func (r Rules) PlayOn(t Trick, cards Cards) (Play, error) {
	switch {
	case len(cards) == 0:
		return Play{}, nil
	case r.Runs != NoRuns && r.HandOf(cards).Below(Joker).AtLeast(1).Len() > 1:
		return r.runOf(cards)
	case len(cards) > r.maxSet():
		return Play{}, errNotASet.In("large").Count(r.maxSet())
	}
	play := Play{Value: t.Strength(Two), Count: uint8(len(cards))} // wild jokers alone are 2s
	valued := false
	for _, c := range cards {
		switch v := r.ValueOf(c); {
		case r.jokersJoin() && c.IsJoker():
			play.Wild++
		case r.isTrump(v) && len(cards) > 1:
			return Play{}, errNotASet.In("joker")
		case valued && v != play.Value:
			return Play{}, errNotASet.With("cards", cards)
		default:
			play.Value, valued = v, true
		}
	}
	if r.Jokers == TopJokers && !valued {
		return Play{Value: Joker, Count: play.Count}, nil
	}
	if r.SuitsMatter() {
		play.form = setForm(r.CardSetOf(cards).Suits(play.Value))
	}
	return play, nil
}
