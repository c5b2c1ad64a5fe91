package accounts

import (
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/lobby/internal/rating"
	"president/table"
)

// win rates a first place over rivals, of whom nil is a bot.
func win(d *Directory, level bot.Level, hinted bool, winner *Account, rivals ...*Account) table.RatingChange {
	placing := table.Placing{Hinted: hinted}
	for place, a := range append([]*Account{winner}, rivals...) {
		e := table.Entrant{Rank: engine.NoRank, Place: engine.Rank(place)}
		if a != nil {
			e.Player = a.TableID()
		}
		placing.Lineup = append(placing.Lineup, e)
	}
	return d.Rate(table.Setup{Rules: engine.DefaultRules(), Bots: level}, []table.Placing{placing})[0]
}

func TestNothingIsGainedFromGuestsOrOnesOwnKeyOrAHint(t *testing.T) {
	d := load(t)
	ann, bob := create(d, "ann", "key"), create(d, "bob", "other")
	gus, twin := create(d, "gus", ""), create(d, "twin", "key")
	if c := win(d, bot.Regular, false, ann, gus, twin, gus); c.After != 1000 || c.Cause != table.NoRivals {
		t.Errorf("over a guest and a twin: %+v", c)
	}
	if c := win(d, bot.Regular, true, ann, bob, nil, nil); c.After != 1000 || c.Cause != table.TookHint {
		t.Errorf("with a hint: %+v", c)
	}
	if c := win(d, bot.Regular, false, ann, gus, twin, bob); c.After <= 1000 || c.Cause != table.ByPlace {
		t.Errorf("over a real rival too: %+v", c)
	}
}

func TestBotsLiftARatingOnlySoFar(t *testing.T) {
	for _, level := range bot.Levels() {
		d := load(t)
		ann := create(d, "ann", "key")
		var c table.RatingChange
		for range 500 {
			c = win(d, level, false, ann, nil, nil, nil)
		}
		if want := rating.OfBot(level).Shown() + maxLift; c.After != want || c.Cause != table.BotsTooWeak {
			t.Errorf("%s: got %+v, want %d", level, c, want)
		}
		if c = win(d, level, false, ann, create(d, "bob", "other"), nil, nil); c.After <= c.Before {
			t.Errorf("%s: a win over a person: %+v", level, c)
		}
	}
}

func TestRushedBotsAreLeftOutButExcuseNoForfeit_9_7(t *testing.T) {
	// change is for a last place behind one person, and two bots or guests.
	change := func(placing table.Placing, guests bool) table.RatingChange {
		d := load(t)
		players := []table.PlayerID{create(d, "bob", "other").TableID(), "", "", create(d, "ann", "key").TableID()}
		if guests {
			players[1], players[2] = create(d, "gus", "").TableID(), create(d, "hal", "").TableID()
		}
		placing.Seat = 3
		for place, player := range players {
			placing.Lineup = append(placing.Lineup, table.Entrant{Player: player, Rank: engine.NoRank, Place: engine.Rank(place)})
		}
		return d.Rate(table.Setup{Rules: engine.DefaultRules(), Bots: bot.Expert}, []table.Placing{placing})[3]
	}
	usual, peopleOnly := change(table.Placing{}, false), change(table.Placing{}, true)
	if c := change(table.Placing{Rushed: true}, false); c.After != peopleOnly.After || c.After == usual.After || c.Cause != table.BotsRushed {
		t.Errorf("got %+v, want %d as against the person alone, and not %d", c, peopleOnly.After, usual.After)
	}
	if c := change(table.Placing{Rushed: true, Forfeit: true}, false); c.After != usual.After || c.Cause != table.Forfeited {
		t.Errorf("a forfeit: got %+v, want %d", c, usual.After)
	}
}
