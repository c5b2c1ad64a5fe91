package protocol

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/server/internal/narrate"
	"president/table"
)

func cards(t *testing.T, names string) engine.Cards {
	t.Helper()
	var cs engine.Cards
	for name := range strings.FieldsSeq(names) {
		c, err := engine.ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		cs = append(cs, c)
	}
	return cs
}

func TestAMoveNamesCardsOfTheHand(t *testing.T) {
	hand := cards(t, "3C 9C 9H 9S 10D QH QH XB XR")
	for line, want := range map[string]string{
		"play 9H 9S":                        "9H 9S",
		"\ufeff PLAY\t9s,9h \r":             "9H 9S",
		"play 9,9":                          "9C 9H",
		"play 9 9C":                         "9C 9H",
		"play t":                            "10D",
		"play TD":                           "10D",
		"play Queen of Hearts, 9 of spades": "9S QH",
		"play 10":                           "10D",
		"play queen qh":                     "QH QH",
		"play joker":                        "XB",
		"play joker xb":                     "XB XR",
		"play Colour  Joker":                "XR",
		"give q 3 @4":                       "3C QH",
		"pass":                              "",
		"play 4":                            "not in the hand: 4",
		"play 9D":                           "not in the hand: 9D",
		"play 9 9 9 9":                      "not in the hand: another 9",
		"play":                              "name the cards, as in: play 9 9",
		"play , @3":                         "name the cards, as in: play 9 9",
		"pass 9":                            "pass takes no cards",
		"pass @-1":                          `"@-1" is no position: end the line with one like @12`,
		"play @3 9":                         `"@3 9" is no position: end the line with one like @12`,
		"play 1\x1b":                        `no such card "1\x1b": name each card, as in 9 9, 9H 9S, Q or joker`,
	} {
		var played engine.Cards
		c, err := ParseCommand(line)
		if err == nil {
			played, err = c.Cards(hand)
		}
		got := played.String()
		if err != nil {
			got = narrate.English.Error(err)
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", line, got, want)
		}
	}
}

func TestALineIsSplit(t *testing.T) {
	for line, want := range map[string]Command{
		" \r":            {At: table.AnyPosition},
		"SAY Hi  @Ann ":  {Verb: "say", Args: "Hi  @Ann", At: table.AnyPosition},
		"pass@0":         {Verb: Pass, Args: "@0"},
		"play 9, 9 @118": {Verb: Play, Args: "9, 9 @118", At: 118},
	} {
		got, err := ParseCommand(line)
		if err != nil || got.Verb != want.Verb || got.Args != want.Args || got.At != want.At {
			t.Errorf("%q gave %+v and %v, want %+v", line, got, err, want)
		}
	}
}

func TestStatesAsJSON(t *testing.T) {
	const (
		usual = `"options":{"bots":"regular","private":false,"turn":"default","pace":"normal","unrated":false,"hosted":false,"ranks":"default","seats":"4"}`
		plain = `"game_round":0,"game_length":null,"ratings":[],"leaving_costs":false,"reversed":false,"revolution":false,"jack_back":false,"lock":[],` +
			`"must_match":false,"first_card":null,"demoted":[]}`
		titles = `"titles":["President","VP","Secretary","Proletario"]`
	)
	now, rules := time.Unix(0, 0), engine.DefaultRules()
	nines, jacks := engine.Play{Value: engine.Nine, Count: 2}, engine.Play{Value: engine.Jack, Count: 2}
	for name, c := range map[string]struct {
		view *table.View
		want string
	}{
		"lobby": {nil, `"phase":"lobby","daily":null,"tournament":null}`},
		"watching the gathering": {
			&table.View{
				Setup: table.Setup{Rules: rules}, Code: "KITE", You: engine.NoSeat,
				Seats: []table.SeatView{{Name: "Otter", Bot: true, Rank: engine.NoRank}},
				Round: engine.View{Turn: engine.NoSeat},
			},
			`"phase":"gather","daily":null,"tournament":null,"table":"KITE","round":0,"position":0,"rules":"proletario",` +
				`"seats":[{"name":"Otter","bot":true,"away":false,"rank":null,"cards":0,"points":0,"ready":false,"plan":null,` +
				`"rating":null,"provisional":false,"hinted":false,"uncounted":false}],"queue":[],` +
				`"you":null,"hand":[],"swaps":[],"moves":[],"pile":[],"turn":null,"ms_left":null,"legal":[],"give":0,` +
				`"host":null,"paused":false,"rated":true,"next_rules":null,"kept_as":null,` + usual + `,"next_options":null,` + titles + `,` +
				`"sitting_out":[],"awaits_host":false,` + plain,
		},
		"on turn": {
			&table.View{
				Setup: table.Setup{Rules: rules}, Code: "KITE", Phase: table.Playing, Rounds: 3, Position: 118,
				Seats: []table.SeatView{{Name: "ann", Cards: 2, Points: 4, Plan: table.LeavesAfter, Rating: 1042, Provisional: true, Hinted: true}},
				Queue: []table.Queued{{Name: "bob"}},
				Host:  "ann", Name: "Fridays", SittingOut: []table.Queued{{Name: "cat"}},
				Next:     &table.Setup{Rules: rules, Options: table.Options{Unrated: true}},
				Deadline: now.Add(11 * time.Second),
				Round: engine.View{
					Rules: rules, Hand: cards(t, "JC JD"), Trick: engine.Trick{Top: nines}, Legal: []engine.Play{jacks, {}},
					Swaps: []engine.Swap{{From: 0, To: 1, Cards: cards(t, "3D")}},
					Steps: []engine.Step{{Move: engine.Move{Seat: 2, Cards: cards(t, "9H 9S")}, Play: nines}, {Move: engine.Move{Seat: 3}}},
				},
			},
			`"phase":"play","daily":null,"tournament":null,"table":"KITE","round":3,"position":118,"rules":"proletario",` +
				`"seats":[{"name":"ann","bot":false,"away":false,"rank":0,"cards":2,"points":4,"ready":false,"plan":"leave after",` +
				`"rating":1042,"provisional":true,"hinted":true,"uncounted":false}],"queue":["bob"],` +
				`"you":0,"hand":["JC","JD"],"swaps":[{"from":0,"to":1,"cards":["3D"]}],` +
				`"moves":[{"seat":2,"cards":["9H","9S"]},{"seat":3,"cards":[]}],"pile":["9H","9S"],` +
				`"turn":0,"ms_left":11000,"legal":[["JC","JD"],[]],"give":0,` +
				`"host":"ann","paused":false,"rated":true,"next_rules":null,"kept_as":"Fridays",` + usual + `,` +
				`"next_options":{"bots":"regular","private":false,"turn":"default","pace":"normal","unrated":true,"hosted":false,"ranks":"default","seats":"4"},` +
				titles + `,"sitting_out":["cat"],"awaits_host":false,` + plain,
		},
	} {
		got, err := json.Marshal(NewState(41, "ann", c.view, now))
		if want := `{"type":"state","seq":41,"name":"ann",` + c.want; err != nil || string(got) != want {
			t.Errorf("%s: error %v\n got %s\nwant %s", name, err, got, want)
		}
	}
}
