package lines

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/protocol"
	"president/table"
)

// The messages besides the state.
type (
	resultMessage struct {
		Type   string        `json:"type"`
		Round  int           `json:"round"`
		Record engine.Record `json:"record"`
		Points []int         `json:"points"`
		Winner *engine.Seat  `json:"winner"`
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
	}
	tablesMessage struct {
		Type   string        `json:"type"`
		Tables []listedTable `json:"tables"`
	}
	listedTable struct {
		Table   table.Code   `json:"table"`
		Rules   engine.Rules `json:"rules"`
		Bots    bot.Level    `json:"bots"`
		Round   int          `json:"round"`
		Players []string     `json:"players"`
		Free    int          `json:"free"`
		Waiting int          `json:"waiting"`
	}
)

type message interface {
	protocol.State | resultMessage | errorMessage | textMessage | hintMessage | tablesMessage
}

func encode[M message](m M) []byte {
	line, err := json.Marshal(m)
	if err != nil {
		panic(fmt.Sprintf("a %T holds something that JSON cannot: %v", m, err))
	}
	return append(line, '\n')
}

// JSONError is the line that tells a program why it is refused or turned away.
func JSONError(why error) []byte { return encode(errorMessage{"error", why.Error()}) }

// reporter is the voice of the JSON mode.
type reporter struct {
	out  *bytes.Buffer
	view *lobby.View // the last that was sent
	seq  int
}

func (r *reporter) update(u lobby.Update) {
	for _, event := range u.Events {
		r.event(event)
	}
	if u.View == nil {
		return
	}
	// Only the list of tables changes in the lobby, and a state does not hold it.
	if stillInLobby := r.view != nil && r.view.Table == nil && u.View.Table == nil; !stillInLobby {
		r.view = u.View
		r.state()
	}
}

func (r *reporter) state() {
	r.seq++
	r.out.Write(encode(protocol.NewState(r.seq, r.view.Name, r.view.Table, time.Now())))
}

func (r *reporter) event(event table.Event) {
	switch e := event.(type) {
	case table.Chat:
		r.out.Write(encode(textMessage{Type: "chat", From: e.From, Text: e.Text}))
	case table.Notice:
		r.out.Write(encode(textMessage{Type: "notice", Text: string(e)}))
	case table.Result:
		m := resultMessage{Type: "result", Round: e.Round, Record: e.Record, Points: e.Points}
		if e.Winner != engine.NoSeat {
			m.Winner = &e.Winner
		}
		r.out.Write(encode(m))
	}
}

func (r *reporter) refusal(why error) { r.out.Write(JSONError(why)) }
func (r *reporter) hint(a bot.Advice) { r.out.Write(encode(hintMessage{"hint", a.Cards, a.Reason})) }
func (r *reporter) help(text string)  { r.out.Write(encode(textMessage{Type: "help", Text: text})) }

// recall sends the state again, as it covers every topic.
func (r *reporter) recall(topic) { r.state() }

func (r *reporter) tables(list []table.Summary) {
	m := tablesMessage{"tables", make([]listedTable, len(list))}
	for i, t := range list {
		m.Tables[i] = listedTable{t.Code, t.Rules, t.Bots, t.Rounds, append([]string{}, t.Humans...), t.Free, t.Waiting}
	}
	r.out.Write(encode(m))
}
