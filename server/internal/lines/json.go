package lines

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/internal/pages"
	"president/server/protocol"
	"president/table"
)

// The messages besides the state.
type (
	resultMessage struct {
		Type    string                   `json:"type"`
		Round   int                      `json:"round"`
		Record  engine.Record            `json:"record"`
		Points  []int                    `json:"points"`
		Winner  *engine.Seat             `json:"winner"`
		Ratings []*protocol.RatingChange `json:"ratings"`

		Champion *string `json:"champion"`
	}
	linkMessage struct {
		Type   string `json:"type"`
		Code   string `json:"code"`
		MsLeft int64  `json:"ms_left"`
	}
	errorMessage struct {
		Type  string `json:"type"`
		Error string `json:"error"`
	}
	textMessage struct {
		Type string `json:"type"`
		From string `json:"from,omitempty"`
		Text string `json:"text"`
	}
	hintMessage struct {
		Type   string       `json:"type"`
		Cards  engine.Cards `json:"cards"`
		Reason string       `json:"reason"`
		With   engine.Cards `json:"with,omitempty"`
	}
	tablesMessage struct {
		Type     string          `json:"type"`
		Tables   []listedTable   `json:"tables"`
		Standing []standingTable `json:"standing"`

		Tournaments []*protocol.Tournament `json:"tournaments"`
	}
	standingTable struct {
		Name    table.Name   `json:"name"`
		Keeper  string       `json:"keeper"`
		Rules   engine.Rules `json:"rules"`
		Private bool         `json:"private"`
		Open    bool         `json:"open"`
		Players []string     `json:"players"`
		Rated   bool         `json:"rated"`
	}
	standingsMessage struct {
		Type    string               `json:"type"`
		Players []pages.StandingLine `json:"players"`
	}
	eveningsMessage struct {
		Type     string              `json:"type"`
		Evenings []pages.EveningLine `json:"evenings"`
	}
	whoMessage struct {
		Type    string               `json:"type"`
		Server  string               `json:"server"`
		Motd    string               `json:"motd"`
		Players []pages.PresenceLine `json:"players"`
	}
	inviteMessage struct {
		Type        string `json:"type"`
		Command     string `json:"command"`
		Fingerprint string `json:"fingerprint"`
	}
	devicesMessage struct {
		Type    string         `json:"type"`
		Devices []listedDevice `json:"devices"`
	}
	listedDevice struct {
		Key     string `json:"key"`
		User    string `json:"user"`
		Current bool   `json:"current"`
	}
	listedTable struct {
		Table   table.Code   `json:"table"`
		Rules   engine.Rules `json:"rules"`
		Bots    bot.Level    `json:"bots"`
		Round   int          `json:"round"`
		Players []string     `json:"players"`
		Free    int          `json:"free"`
		Waiting int          `json:"waiting"`
		Ratings []*int       `json:"ratings"`
		Rated   bool         `json:"rated"`
	}
)

type sent interface {
	protocol.State | resultMessage | errorMessage | textMessage | linkMessage | hintMessage |
		tablesMessage | standingsMessage | whoMessage | inviteMessage | devicesMessage | eveningsMessage | dailyMessage | atBoard
}

func encode[M sent](m M) []byte {
	line, err := json.Marshal(m)
	if err != nil {
		panic(fmt.Sprintf("a %T holds something that JSON cannot: %v", m, err))
	}
	return append(line, '\n')
}

// JSONError is the line that tells a program why it is refused or turned away.
func JSONError(why error) []byte { return encode(errorMessage{"error", narrate.English.Error(why)}) }

// reporter is the voice of the JSON mode.
type reporter struct {
	out   *bytes.Buffer
	venue frontend.Venue
	view  *lobby.View // the last that was sent
	seq   int
}

func (r *reporter) update(u lobby.Update) {
	for _, event := range u.Events {
		r.event(event)
	}
	if u.View == nil {
		return
	}
	// Of all that changes in the lobby, a state holds only the name.
	stillInLobby := r.view != nil && inLobby(r.view) && inLobby(u.View)
	if !stillInLobby || r.view.Name != u.View.Name {
		r.view = u.View
		r.state()
	}
}

func inLobby(v *lobby.View) bool { return v.Table == nil && v.Tournament == nil }

func (r *reporter) state() {
	r.seq++
	state := protocol.NewState(r.seq, r.view.Name, r.view.Table, time.Now())
	if d := r.view.Daily; d != nil {
		state.Daily = &protocol.Daily{Date: string(d.Date), Round: d.Round, Rounds: d.Rounds}
	}
	t := r.view.Tournament
	if t != nil {
		state.Tournament = tournamentOf(t)
	}
	switch {
	case t != nil && r.view.Table == nil:
		r.out.Write(encode(newAtBoard(state, t)))
		return
	case t != nil:
		state.Host = &t.Host
	}
	r.out.Write(encode(state))
}

func (r *reporter) event(event table.Event) {
	switch e := event.(type) {
	case table.Chat:
		r.out.Write(encode(textMessage{Type: "chat", From: e.From, Text: e.Text}))
	case table.News:
		r.event(table.Notice{Message: e.Message("")})
	case table.Notice:
		r.out.Write(encode(textMessage{Type: "notice", Text: narrate.English.Text(e.Message)}))
	case table.Result:
		r.out.Write(encode(newResultMessage(e)))
	case lobby.DailyResult:
		r.out.Write(encode(newDailyMessage(e)))
	}
}

func newResultMessage(r table.Result) resultMessage {
	m := resultMessage{Type: "result", Round: r.Round, Record: r.Record, Points: r.Points, Ratings: protocol.RatingChanges(r.Ratings)}
	if r.Winner != engine.NoSeat {
		m.Winner = &r.Winner
	}
	if r.Champion != "" {
		m.Champion = &r.Champion
	}
	return m
}

func (r *reporter) refusal(why error) { r.out.Write(JSONError(why)) }
func (r *reporter) hint(a bot.Advice) {
	r.out.Write(encode(hintMessage{"hint", a.Cards, narrate.English.Reason(a), a.With}))
}
func (r *reporter) help(text string) { r.out.Write(encode(textMessage{Type: "help", Text: text})) }

func (r *reporter) linkCode(code string, goodFor time.Duration) {
	r.out.Write(encode(linkMessage{"link", code, goodFor.Milliseconds()}))
}

func (r *reporter) devices(all []lobby.Device) {
	m := devicesMessage{Type: "devices"}
	for _, d := range all {
		m.Devices = append(m.Devices, listedDevice(d))
	}
	r.out.Write(encode(m))
}

// recall sends the state again, as it covers every topic.
func (r *reporter) recall(topic) { r.state() }

// unchanged sends nothing, as the last state still holds.
func (*reporter) unchanged() {}

func (r *reporter) standings(all lobby.Standings) {
	r.out.Write(encode(standingsMessage{"standings", pages.StandingLines(all.Rows)}))
}

func (r *reporter) evenings(all []table.Evening) {
	r.out.Write(encode(eveningsMessage{"evenings", pages.EveningLines(all)}))
}

func (r *reporter) who(present []lobby.Presence) {
	r.out.Write(encode(whoMessage{"who", r.venue.Name, r.venue.MOTD, pages.PresenceLines(present)}))
}

func (r *reporter) invitation() {
	r.out.Write(encode(inviteMessage{"invite", r.venue.Invitation(r.view), r.venue.Fingerprint}))
}

func (r *reporter) tables(v *lobby.View) {
	list, standing := v.Tables, v.Standing
	m := tablesMessage{"tables", make([]listedTable, len(list)), make([]standingTable, len(standing)), []*protocol.Tournament{}}
	for _, b := range v.Tournaments {
		m.Tournaments = append(m.Tournaments, tournamentOf(&lobby.TournamentView{TournamentBoard: b}))
	}
	for i, t := range standing {
		m.Standing[i] = standingTable{t.Name, t.Keeper, t.Rules, t.Private, t.Open, append([]string{}, t.Players...), !t.Options.Unrated}
	}
	for i, t := range list {
		m.Tables[i] = newListedTable(t)
	}
	r.out.Write(encode(m))
}

func newListedTable(t table.Summary) listedTable {
	ratings := make([]*int, len(t.Humans))
	for i, rating := range t.Ratings {
		if rating != 0 {
			ratings[i] = &rating
		}
	}
	return listedTable{t.Code, t.Rules, t.Bots, t.Rounds, append([]string{}, t.Humans...), t.Free, t.Waiting, ratings, !t.Options.Unrated}
}

func (*reporter) moved() {}
