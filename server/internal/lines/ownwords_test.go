package lines

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"president/engine"
	"president/engine/bot"
	"president/engine/rulestest"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// typeBack is the cards that a line of text mode plays or gives.
func typeBack(t *testing.T, line string, round engine.View) engine.Cards {
	t.Helper()
	v := &table.View{Round: round, Phase: table.Playing}
	if round.Give > 0 {
		v.Phase = table.Swapping
	}
	c, err := protocol.ParseCommand(inFull(narrate.English, line, v))
	if err != nil {
		t.Fatalf("%q: %v", line, err)
	}
	cards, err := c.Choose(round)
	if err != nil {
		t.Fatalf("%q with %v: %v", line, round.Hand, err)
	}
	return round.Arrange(cards)
}

var (
	offeredPlays   = regexp.MustCompile(`Play (.+?),? or pass\.`)
	offeredCommand = regexp.MustCompile(`(?:Hint|as in|fly now): ((?:play|give) [^.]+)\.`)
	startsWithSuit = regexp.MustCompile(`^(clubs|diamonds|hearts|spades)`)
	betweenOffers  = regexp.MustCompile(`, | or `)
)

// offersIn splits a list of plays, but not the list of suits that a play may have.
func offersIn(list string) (offers []string) {
	for _, item := range betweenOffers.Split(list, -1) {
		if startsWithSuit.MatchString(item) {
			offers[len(offers)-1] += ", " + item
		} else {
			offers = append(offers, item)
		}
	}
	return offers
}

func TestWhateverIsOfferedCanBeTypedBack(t *testing.T) {
	if testing.Short() {
		t.Skip("a sweep of wordings")
	}
	t.Parallel()
	english := narrate.English
	for _, line := range []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo", "daifugo seats=9", "schoolyard swap=2", "german", "spanish", "daifugo highest=A sevens=give tens=discard"} {
		rules, checked := rulestest.Parse(t, line), 0
		for seed := range uint64(4) {
			rng := rand.New(rand.NewPCG(seed, 0))
			for round := engine.Deal(rules, seed%2 == 1, rng); !round.Over(); {
				seat := round.Turn()
				for giver := range engine.Seat(rules.Seats) {
					if round.Giving().Has(giver) {
						seat = giver
					}
				}
				view := round.View(seat)
				v := &table.View{Setup: table.Setup{Rules: rules}, Round: view, You: seat, Phase: table.Playing, Seats: make([]table.SeatView, rules.Seats)}
				var move engine.Cards
				act := round.Play
				if view.Give > 0 {
					v.Phase, move, act = table.Swapping, view.Hand[len(view.Hand)-view.Give:], round.Give
					wantCards(t, english.Cards(rules, move), view, move)
				} else {
					move = view.Cards(view.Legal[rng.IntN(len(view.Legal))])
					checked += checkPrompts(t, v)
				}
				if hint := offeredCommand.FindStringSubmatch(english.Hint(v, bot.Advice{Cards: move}).Spoken); hint != nil {
					wantCards(t, hint[1], view, move)
					checked++
				}
				must(t, act(seat, move))
			}
		}
		if checked < 200 {
			t.Errorf("%s: only %d offers were found", line, checked)
		}
	}
}

func wantCards(t *testing.T, line string, round engine.View, want engine.Cards) {
	t.Helper()
	got := typeBack(t, line, round)
	if round.Rules.HandOf(got) != round.Rules.HandOf(want) || round.Rules.SuitsMatter() && round.Rules.CardSetOf(got) != round.Rules.CardSetOf(want) {
		t.Fatalf("%s: %q with %v gives %v, want %v", round.Rules, line, round.Hand, got, want)
	}
}

// checkPrompts types back each play that the full and the brief prompt list. Each must be
// legal, and the one that its words name.
func checkPrompts(t *testing.T, v *table.View) (checked int) {
	t.Helper()
	english, round := narrate.English, v.Round
	for _, p := range []*narrate.Printer{english, english.Briefly()} {
		listed := offeredPlays.FindStringSubmatch(p.Prompt(v, nil).Spoken)
		if listed == nil || strings.Contains(listed[1], " above ") || strings.Contains(listed[1], " below ") || strings.Contains(listed[1], "stronger") {
			continue
		}
		offered := map[string]bool{}
		for _, offer := range offersIn(listed[1]) {
			play, err := round.Rules.PlayOn(round.Trick, typeBack(t, "play "+offer, round))
			name := english.Text(round.Rules.Describe(play))
			if checked++; err != nil || !slices.Contains(round.Legal, play) || offered[name] || p == english && !names(offer, round.Rules, play) {
				t.Fatalf("%s: %q with %v plays %s (%v)", round.Rules, offer, round.Hand, english.Play(round.Rules, play), err)
			}
			offered[name] = true
		}
	}
	return checked
}

func names(offer string, rules engine.Rules, play engine.Play) bool {
	suitless := engine.Play{Value: play.Value, Count: play.Count, Wild: play.Wild}
	return strings.HasPrefix(offer, narrate.English.Play(rules, play)) || strings.HasPrefix(offer, narrate.English.Play(rules, suitless))
}

func TestAnArticleIsNoAce(t *testing.T) {
	hand := engine.Cards{engine.NewCard(engine.Seven, engine.Clubs), engine.NewCard(engine.Seven, engine.Hearts), engine.NewCard(engine.Ace, engine.Clubs), engine.NewCard(engine.Two, engine.Clubs), engine.BlackJokerCard}
	round := engine.View{Rules: rulestest.Parse(t, "schoolyard"), Hand: hand}
	for line, want := range map[string]string{
		"play a joker": "XB", "A Joker.": "XB", "play a pair of 7s": "7C 7H", "play  AN  ace and a joker @3": "AC XB", "play ace joker": "AC XB", "play a": "AC", "a 2": "2C",
	} {
		if got := typeBack(t, line, round).String(); got != want {
			t.Errorf("%q plays %s, want %s", line, got, want)
		}
	}
	if round.Give = 2; typeBack(t, "give a 2", round).String() != "AC 2C" {
		t.Error("a gift of an ace and a 2 is read as a 2")
	}
}

func TestTextAsksBeforeWhatCostsRating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := newLobby(t, "proletario", table.Timing{})
		ann := connect(t, games, "ann")
		feed(t, Text, ann, "new classic\ndeal")
		synctest.Wait()
		must(t, ann.Do(lobby.FollowTables{})) // for a view
		got := feed(t, Text, ann, "hint\nno\nleave\nhand\nrepeat\nrepeat\nyes\ntrick\nhelp\nhint\ny\nquit\nleave\nleave")
		want := `(?s)Type yes to take one.\nYou play on.\nLeaving now counts.*\n(You have 13 cards[^\n]*\n){3}Error: there is no command "yes"` +
			`.*\nplay CARDS.*help all.*Hint: .*Leaving now counts.*Leaving now counts.*You forfeited.*in the lobby`
		if !regexp.MustCompile(want).MatchString(got) || strings.Contains(got, "unkeep") {
			t.Errorf("got\n%s", got)
		}
	})
}
