package table

import (
	"president/engine"
	"president/engine/message"
)

// Event is something that no later view repeats: a [Chat], [News], a [Notice], a [Result], or
// one that the table's driver adds.
type Event interface{ TableEvent() }

// Chat is a line that someone said, cleaned.
type Chat struct {
	From string
	Text string
}

// News is a change at the table, for everyone there.
type News struct {
	Kind      Kind
	Who, Whom Player // a bot has only a name

	// Players' own words, which those who have muted them must not be shown.
	Name       Name  // of a standing table
	Setup, Was Setup // after and before a change
}

// Kind is what has happened, and the key of its sentence.
type Kind message.Key

// The kinds of news.
const (
	joinedQueue        Kind = "news.joined-queue"
	crowdedOut         Kind = "news.crowded-out"
	tookBotsSeat       Kind = "news.took-bots-seat"
	tookLapsedSeat     Kind = "news.took-lapsed-seat"
	tookLastSeat       Kind = "news.took-last-seat"
	tookFreedSeat      Kind = "news.took-freed-seat"
	leftSeat           Kind = "news.left"
	leftTable          Kind = "news.left-table"
	TimedOut           Kind = "news.timed-out"
	TimedOutTwice      Kind = "news.timed-out-twice"
	lostConnection     Kind = "news.dropped"
	stayedAway         Kind = "news.stayed-away"
	cameBack           Kind = "news.came-back"
	requeued           Kind = "news.requeued"
	sitsOut            Kind = "news.sits-out"
	willSitOut         Kind = "news.will-sit-out"
	willLeave          Kind = "news.will-leave"
	willPlayOn         Kind = "news.will-play-on"
	tookHint           Kind = "news.hinted"
	Paused             Kind = "news.paused"
	unpaused           Kind = "news.unpaused"
	pauseCutShort      Kind = "news.pause-cut-short"
	newHost            Kind = "news.new-host"
	SetupChanged       Kind = "news.changed"
	SetupWillChange    Kind = "news.will-change"
	calledOff          Kind = "news.called-off"
	NowKept            Kind = "news.kept"
	NoLongerKept       Kind = "news.unkept"
	clockStarts        Kind = "news.clock-starts"
	tookNewSeat        Kind = "news.took-new-seat"
	askedForDeal       Kind = "news.asked-for-deal"
	calledLastRound    Kind = "news.last-round"
	calledNextLast     Kind = "news.next-is-last"
	calledLastRoundOff Kind = "news.not-last-round"
	stalled            Kind = "news.stalled"
)

// Notice is news for one player.
type Notice struct{ Message message.Message }

// Result announces a finished round. Points and Winner go by that round's seats.
type Result struct {
	Round  int
	Record engine.Record
	Points []int
	Winner engine.Seat // of the game, or NoSeat
	Titles Titles

	Unearned []engine.Seat // whose places were not their players' own, and earned no points (8.19)

	Champion string // who has won the game, if it is over; they have no seat if they missed this round

	Ratings []RatingChange // by seat; the table leaves these to its driver
}

// TableEvent makes it an [Event].
func (Chat) TableEvent() {}

// TableEvent makes it an [Event].
func (News) TableEvent() {}

// TableEvent makes it an [Event].
func (Notice) TableEvent() {}

// TableEvent makes it an [Event].
func (Result) TableEvent() {}

// Message is the news as it is told to a player. Anyone else hears it in the third person.
func (n News) Message(reader PlayerID) message.Message {
	m := message.New(message.Key(n.Kind))
	if n.Who.Name != "" {
		m = m.Who(n.Who.as(reader))
	}
	if n.Whom.Name != "" {
		m = m.Whom(n.Whom.as(reader))
	}
	if n.Name != "" {
		m = m.Text("table", string(n.Name))
	}
	if n.Setup != n.Was {
		m = m.Text("changes", n.Setup.Changes(n.Was))
	}
	return m
}

func (p Player) as(reader PlayerID) message.Person {
	return message.Person{Name: p.Name, You: p.ID != "" && p.ID == reader}
}

// announce tells everyone what somebody did.
func (t *Table) announce(kind Kind, who Player) { t.report(News{Kind: kind, Who: who}) }

func (t *Table) report(news News) {
	t.effects.Events = append(t.effects.Events, news)
	t.effects.Changed = true
}
