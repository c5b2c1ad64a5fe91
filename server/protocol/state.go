// Package protocol is the language of the line modes: the commands that a player
// writes and the states that a program reads. The server and the arena both speak
// it, so that one bot can play in either. docs/protocol.md describes it.
package protocol

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/narrate"
	"president/table"
)

// State is all that one player may know, ready to be marshalled as JSON.
type State struct {
	Type       string      `json:"type"`
	Seq        int         `json:"seq"`
	Name       string      `json:"name"`
	Phase      string      `json:"phase"`
	Daily      *Daily      `json:"daily"`
	Tournament *Tournament `json:"tournament"`

	*atTable // nil in the lobby, which leaves its fields out
}

// Daily is where a player is in the daily deal.
type Daily struct {
	Date   string `json:"date"`
	Round  int    `json:"round"`
	Rounds int    `json:"rounds"`
}

// Tournament is how far a player's tournament has come.
type Tournament struct {
	Code    table.Code `json:"code"`
	Stage   string     `json:"stage"`
	Match   int        `json:"match"`
	Matches int        `json:"matches"`
	Winner  *string    `json:"winner"`
}

type atTable struct {
	Table    table.Code     `json:"table"`
	Round    int            `json:"round"`
	Position table.Position `json:"position"`
	Rules    engine.Rules   `json:"rules"`
	Seats    []seat         `json:"seats"`
	Queue    []string       `json:"queue"`
	You      *engine.Seat   `json:"you"`
	Hand     engine.Cards   `json:"hand"`
	Swaps    []engine.Swap  `json:"swaps"`
	Moves    []engine.Move  `json:"moves"`
	Pile     engine.Cards   `json:"pile"`
	Turn     *engine.Seat   `json:"turn"`
	MsLeft   *int64         `json:"ms_left"`
	Legal    []engine.Cards `json:"legal"`
	Give     int            `json:"give"`

	Host      *string       `json:"host"`
	Paused    bool          `json:"paused"`
	Rated     bool          `json:"rated"`
	NextRules *engine.Rules `json:"next_rules"`

	KeptAs      *table.Name `json:"kept_as"`
	Options     options     `json:"options"`
	NextOptions *options    `json:"next_options"`
	Titles      []string    `json:"titles"`
	SittingOut  []string    `json:"sitting_out"`
	AwaitsHost  bool        `json:"awaits_host"`

	GameRound  int  `json:"game_round"`
	GameLength *int `json:"game_length"`

	Ratings      []*RatingChange `json:"ratings"`
	LeavingCosts bool            `json:"leaving_costs"`

	Reversed   bool          `json:"reversed"`
	Revolution bool          `json:"revolution"`
	JackBack   bool          `json:"jack_back"`
	Lock       []string      `json:"lock"`
	MustMatch  bool          `json:"must_match"`
	FirstCard  *engine.Card  `json:"first_card"`
	Demoted    []engine.Seat `json:"demoted"`
}

// options is what a setup holds besides its rules, with the values that set takes.
type options struct {
	Bots    bot.Level `json:"bots"`
	Private bool      `json:"private"`
	Turn    string    `json:"turn"`
	Pace    string    `json:"pace"`
	Unrated bool      `json:"unrated"`
	Hosted  bool      `json:"hosted"`
	Ranks   string    `json:"ranks"`
	Seats   string    `json:"seats"`
}

type seat struct {
	Name   string       `json:"name"`
	Bot    bool         `json:"bot"`
	Away   bool         `json:"away"`
	Rank   *engine.Rank `json:"rank"`
	Cards  int          `json:"cards"`
	Points int          `json:"points"`
	Ready  bool         `json:"ready"`
	Plan   *string      `json:"plan"`

	Rating      *int `json:"rating"`
	Provisional bool `json:"provisional"`
	Hinted      bool `json:"hinted"`
	Uncounted   bool `json:"uncounted"`
}

// planWords is the command that makes each plan.
var planWords = map[table.Plan]string{table.SitsOutNext: "sitout", table.LeavesAfter: "leave after"}

// NewState is a connection's state number seq, for the player of this name. A nil
// view is the lobby.
func NewState(seq int, name string, v *table.View, now time.Time) State {
	state := State{Type: "state", Seq: seq, Name: name, Phase: "lobby"}
	if v == nil {
		return state
	}
	trick := v.Round.Trick
	state.Phase = v.Phase.String()
	state.atTable = &atTable{
		Table:    v.Code,
		Round:    v.Rounds,
		Position: v.Position,
		Rules:    v.Rules,
		Seats:    each(v.Seats, seatOf),
		Queue:    each(v.Queue, nameOf),
		You:      unless(engine.NoSeat, v.You),
		Hand:     v.Round.Hand,
		Swaps:    append([]engine.Swap{}, v.Round.Swaps...),
		Moves:    each(v.Round.Steps, func(s engine.Step) engine.Move { return s.Move }),
		Pile:     v.Round.Pile(),
		Turn:     unless(engine.NoSeat, v.Round.Turn),
		Legal:    each(v.Round.Legal, v.Round.Cards),
		Give:     v.Round.Give,

		Host:       unless("", v.Host),
		Paused:     v.PausedBy != "",
		Rated:      !v.Options.Unrated,
		KeptAs:     unless("", v.Name),
		Options:    optionsOf(v.Setup),
		Titles:     titlesOf(v.Setup),
		SittingOut: each(v.SittingOut, nameOf),
		AwaitsHost: v.AwaitsHost,

		Ratings:      RatingChanges(v.Ratings),
		LeavingCosts: v.LeavingCosts,

		GameRound:  v.GameRound,
		GameLength: unless(0, v.GameLength),

		Reversed:   trick.Reversed(),
		Revolution: trick.Revolution,
		JackBack:   trick.JackBack,
		Lock:       each(trick.Lock.List(), suitLetter),
		MustMatch:  trick.MustMatch,
		Demoted:    append([]engine.Seat{}, v.Round.Demoted...),
	}
	if card, ok := v.Rules.FirstCard(); ok && trick.MustHold {
		state.FirstCard = &card
	}
	if v.Next != nil {
		state.NextRules = unless(v.Rules, v.Next.Rules)
		state.NextOptions = unless(state.Options, optionsOf(*v.Next))
	}
	if !v.Deadline.IsZero() {
		state.MsLeft = new(max(0, v.Deadline.Sub(now).Milliseconds()))
	}
	return state
}

func seatOf(s table.SeatView) seat {
	return seat{
		s.Name, s.Bot, s.Away, unless(engine.NoRank, s.Rank), s.Cards, s.Points, s.Ready, unless("", planWords[s.Plan]),
		unless(0, s.Rating), s.Provisional, s.Hinted, s.Uncounted,
	}
}

// suitLetter is a suit as it ends a card's name.
func suitLetter(s engine.Suit) string {
	return strings.TrimPrefix(engine.NewCard(engine.Three, s).String(), "3")
}

func nameOf(q table.Queued) string { return q.Name }

func optionsOf(s table.Setup) options {
	o := s.Options
	seats := strconv.Itoa(s.Rules.Seats)
	if o.AutoSeats {
		seats = "auto"
	}
	return options{s.Bots, s.Private, o.Turn.String(), o.Pace.String(), o.Unrated, o.Hosted, cmp.Or(string(o.Titles), "default"), seats}
}

func titlesOf(s table.Setup) []string {
	titles := make([]string, s.Rules.Seats)
	for rank := range titles {
		titles[rank] = narrate.English.Text(s.Title(engine.Rank(rank)))
	}
	return titles
}

// each converts a list. The result is never nil, so no list is written as null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// unless is v, or null in place of the value that stands for none.
func unless[T comparable](none, v T) *T {
	if v == none {
		return nil
	}
	return &v
}
