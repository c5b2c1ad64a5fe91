package narrate

import (
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

var names = []string{"ann", "bo", "cy", "di"}

// play is ann's view of some moves, such as "0 5C; 1", made with these hands and seat 0 to lead.
func play(t *testing.T, ruleLine, hands, moves string) *table.View {
	t.Helper()
	rules, err := engine.ParseRules(ruleLine)
	if err != nil {
		t.Fatal(err)
	}
	v := &table.View{Setup: table.Setup{Rules: rules}, Phase: table.Playing}
	var held []engine.Hand
	var suits []engine.CardSet
	for seat, hand := range strings.Split(hands, "/") {
		held, suits = append(held, rules.HandOf(cardsOf(t, hand))), append(suits, rules.CardSetOf(cardsOf(t, hand)))
		v.Seats = append(v.Seats, table.SeatView{Name: names[seat]})
	}
	p := (&engine.View{Rules: rules, Ranks: rules.Ranks()}).SupposeSuits(held, suits)
	var steps []engine.Step
	for move := range strings.SplitSeq(moves, "; ") {
		move, discard, _ := strings.Cut(move, " - ")
		move, gift, _ := strings.Cut(move, " + ")
		step := engine.Step{Move: engine.Move{Seat: engine.Seat(move[0] - '0'), Cards: cardsOf(t, move[1:]), Give: cardsOf(t, gift), Discard: cardsOf(t, discard)}, On: p.Trick()}
		if step.Play, err = rules.PlayOn(step.On, step.Cards); err != nil {
			t.Fatal(err)
		}
		step.Outcome, step.Given = p.ApplyWith(step.Move, step.Play), len(step.Give)
		if step.Seat != 0 && step.To != 0 {
			step.Give = nil
		}
		step.Place = p.Place(step.Seat)
		steps = append(steps, step)
	}
	v.Round = engine.View{Rules: rules, Steps: steps, Trick: p.Trick(), Turn: p.Turn(), Legal: p.Plays(0, nil)}
	v.Round.Hand = cardsOf(t, strings.Split(hands, "/")[0])
	for _, step := range steps {
		v.Round.Hand = slices.DeleteFunc(v.Round.Hand, func(c engine.Card) bool { return slices.Contains(step.Cards, c) })
	}
	return v
}

func cardsOf(t *testing.T, text string) engine.Cards {
	t.Helper()
	var cards engine.Cards
	for word := range strings.FieldsSeq(text) {
		var card engine.Card
		if err := card.UnmarshalText([]byte(word)); err != nil {
			t.Fatal(err)
		}
		cards = append(cards, card)
	}
	return cards
}

func TestEveryConsequenceInEveryWording(t *testing.T) {
	told := map[message.Key]bool{}
	for _, c := range []struct{ rules, hands, moves, log, long, short, spoken, note string }{
		{"classic", "5C 3C / 6C / 7C / 8C", "0 5C",
			"You played 5C", "", "", "You play a 5.", "ann 5C"},
		{"classic", "5C 3C / 6C / 7C / 8C", "0 5C; 1; 2; 3",
			"di passed. You took the trick", "You took the trick", "You took it", "di passes.\nYou take the trick.", "di passes"},
		{"classic flying=on", "5C 5D 3C / 6C / 5H 5S 7C / 8C", "0 5C 5D; 2 5H 5S",
			"cy flew 5H 5S. cy took the trick", " cy flew! ", " Flight! ", "cy plays a pair of 5s, a flight.\ncy takes the trick.", "cy 5H 5S (flies)"},
		{"classic equal=skip", "5C 3C / 5D / 7C / 8C", "0 5C; 1 5D",
			"bo played 5D and went out 1st. cy got skipped", " cy got skipped ", " Skip! ",
			"bo plays a 5.\nbo finishes as President.\ncy misses a turn.", "bo 5D (skips cy) (out)"},
		{"schoolyard", "5C 3C / 2C 4C / 7C / 8C", "0 5C; 1 2C",
			"bo played 2C. Pile cleared", " bo cleared it ", " Cleared ", "bo plays a 2.\nThe pile is cleared.\nbo takes the trick.", "bo 2C (clears)"},
		{"proletario", "XB 3C / 4C / XR 7C / 8C", "0 XB",
			"You played XB", " Joker duel! ", " Duel! ", "You play the black joker.", "ann XB"},
		{"proletario", "XB 3C / 4C / XR 7C / 8C", "0 XB; 2 XR",
			"cy played XR. Pile cleared", " cy won the duel ", " Duel won ",
			"cy plays the colour joker.\nThe pile is cleared.\ncy takes the trick.", "cy XR (clears)"},
		{"tycoon", "5C 5D 5H 5S 3C / 6C / 7C / 8C", "0 5C 5D 5H 5S",
			"You played 5C 5D 5H 5S. Revolution", " Revolution! ", " Revolution! ",
			"You play four 5s in clubs, diamonds, hearts and spades.\nRevolution! Now 3 is the strongest value and 2 the weakest.", "ann 5C 5D 5H 5S (revolution)"},
		{"classic revolution=sets", "5C 5D 5H 5S 3C / 4C 4D 4H 4S 6C / 7C / 8C", "0 5C 5D 5H 5S; 1 4C 4D 4H 4S",
			"bo played 4C 4D 4H 4S. Counter-revolution", " Counter-revolution! ", " Counter-revolution! ",
			"bo plays four 4s.\nCounter-revolution! Now 2 is the strongest value and 3 the weakest.", "bo 4C 4D 4H 4S (counter-revolution)"},
		{"classic jacks=reverse runs=overlap jokers=wild", "9H 10H XR 3C / 6C / 7C / 8C", "0 9H 10H XR",
			"You played 9H 10H XR. Jack back", " Jack back! ", " Jack back! ",
			"You play a run from 9 to jack in hearts with a joker.\nThe jack turns the order: for this trick, 3 is the strongest value and 2 the weakest.", "ann 9H 10H XR (jack back)"},
		{"daifugo", "5C 3C / 6C 4D / 7C / 8C", "0 5C; 1 6C",
			"bo played 6C. Locked to ♣", "", "", "bo plays the 6 of clubs.\nThat locks the trick to clubs.", "bo 6C (locks)"},
		{"french", "5C 3C / 5D 4D / 7C / 8C", "0 5C; 1 5D",
			"bo matched 5D. Match or pass", "", "", "bo plays a 5, a match.\nThe next player must match or pass.", "bo 5D (match)"},
		{"french", "5C 3C / 5D 4D / 7C / 8C", "0 5C; 1 5D; 2",
			"cy passed on the match", "", "", "cy passes, missing only this turn.", "cy passes (no match)"},
		{"tycoon", "8D 3C / 6C / 7C / 8C", "0 8D",
			"You played 8D. Eight cuts", " Eight cuts ", " 8 cuts ", "You play the 8 of diamonds.\nThe 8 cuts the trick short.\nYou take the trick.", "ann 8D (8 cuts)"},
		{"french", "5C 5D 5H 5S 3C / 6C / 7C / 8C", "0 5C 5D 5H 5S",
			"You played 5C 5D 5H 5S. Four of a kind", " Four of a kind ", " Four! ",
			"You play four 5s.\nFour of a kind clears the pile.\nYou take the trick.", "ann 5C 5D 5H 5S (four of a kind)"},
		{"tycoon", "XR 3C / 3S 6C / 7C / 8C", "0 XR; 1 3S",
			"bo played 3S. 3♠ beats the joker", " 3♠ beats the joker ", " 3♠ wins ",
			"bo plays the 3 of spades.\nThe 3 of spades beats the joker, and clears the pile.\nbo takes the trick.", "bo 3S (beats the joker)"},
		{"classic sevens=give", "7C 3C 4C / 6C / 7D / 8C", "0 7C + 3C",
			"You played 7C, with 3C for bo", " bo got 3C ", " Gave 3C ", "You play a 7.\nYou hand bo a 3.", "ann 7C (gives 3C to bo)"},
		{"classic sevens=give", "5C 3C / 7C 4C 6C / 7D / 8C", "0 5C; 1 7C + 4C",
			"bo played 7C, with a gift for cy", " cy got a card ", " 1 passed on ", "bo plays a 7.\nbo hands cy a card.", "bo 7C (gives to cy)"},
		{"classic tens=discard", "5C 3C / 10C 4C 6C / 7D / 8C", "0 5C; 1 10C - 4C",
			"bo played 10C, throwing away 4C", " Thrown away: 4C ", " Out: 4C ", "bo plays a 10.\nbo throws away a 4.", "bo 10C (throws away 4C)"},
		{"classic foul-finish=on", "5C 3C / 2C / 7C / 8C", "0 5C; 1 2C",
			"bo played 2C and fouled out 4th", " bo fouled out ", " Foul! ",
			"bo plays a 2.\nGoing out on a 2 is a foul. bo takes the worst free place, as Scum.", "bo 2C (foul finish)"},
		{"tycoon", "5C 3C / 6D / 7C / 8C", "0 5C; 1 6D",
			"bo played 6D and went out 1st. You fell", " The Tycoon fell! ", " You fell! ",
			"bo plays the 6 of diamonds.\nbo finishes as Tycoon.\nA Tycoon who does not come first falls. You take the worst free place.", "bo 6D (out) (ann falls)"},
	} {
		v := play(t, c.rules, c.hands, c.moves)
		step := v.Round.Steps[len(v.Round.Steps)-1]
		move := English.CastOf(v).Move(step)
		_, caption := English.Pile(v)
		got := [...]string{move.Long.String(), caption.Long.String(), caption.Short.String(), move.Spoken, English.CastOf(v).Note(step)}
		if want := [...]string{c.log, c.long, c.short, c.spoken, c.note}; got != want {
			t.Errorf("%s, %s:\n got %q\nwant %q", c.rules, c.moves, got, want)
		}
		for _, e := range English.CastOf(v).tellings(step) {
			told[e.Key] = true
		}
	}
	for key := range English.words {
		if strings.HasPrefix(string(key), "told.") && !told[key] {
			t.Errorf("%s has no case", key)
		}
	}
}

func TestWhatEachSeatLastDid(t *testing.T) {
	v := play(t, "classic equal=skip", "5C 3C / 5D / 7C / 8C", "0 5C; 1 5D; 3")
	v.Round.Finish = []engine.Seat{1}
	for seat, want := range []string{"played 5", "out 1st · President", "skipped", "passed"} {
		if got := English.CastOf(v).LastMove(engine.Seat(seat), v.Round.Steps, &v.Round).Long.String(); got != want {
			t.Errorf("seat %d: got %q, want %q", seat, got, want)
		}
	}
}

func TestPromptsFollowWhatIsInForce(t *testing.T) {
	for _, c := range []struct{ rules, hands, moves, shown, spoken string }{
		{"classic jacks=reverse", "3C KC / 6C / 7C / JC 4C", "0 3C; 1; 2; 3 JC", "you cannot go below a jack, so pass",
			"a jack. A jack has turned the order for this trick: 3 is the strongest value and 2 the weakest. You can only pass."},
		{"daifugo", "3C 9C 9D / 6C / 7C / 5C 4C", "0 3C; 1; 2; 3 5C", "a card above 5, or pass; locked to clubs",
			"the 5 of clubs. The trick is locked to clubs. Play the 9 of clubs, or pass."},
		{"daifugo", "3C 9C 9D KH / 6C / 7C / 5D 4C", "0 3C; 1; 2; 3 5D", "a card above 5, or pass",
			"the 5 of diamonds. Play a 9 or the king of hearts, or pass."},
		{"daifugo", "3C 2H / 6C / 7C / 5D 4C", "0 3C; 1; 2; 3 5D", "a card above 5, or pass",
			"the 5 of diamonds. Play the 2 of hearts for a foul finish, or pass."},
		{"french", "3C 9C / 6C / 7C / 3D 4C", "0 3C; 1; 2; 3 3D", "you cannot match a 3, so pass",
			"a 3. It is match or pass. You can only pass."},
	} {
		got := English.Prompt(play(t, c.rules, c.hands, c.moves), nil)
		if got.Long.String() != "Your turn: "+c.shown || got.Spoken != "Your turn, on "+c.spoken {
			t.Errorf("%s, %s: got %q and %q", c.rules, c.moves, got.Long, got.Spoken)
		}
	}
}

func TestAHintIsShownAsAMoveAndSpokenAsACommand(t *testing.T) {
	for _, c := range []struct {
		phase                table.Phase
		turn                 engine.Seat
		cards, shown, spoken string
	}{
		{table.Swapping, engine.NoSeat, "3C 4C", "give 3 4", "give 3 4"},
		{table.Playing, 0, "9C 9D", "play 9 9", "play 9 9"},
		{table.Playing, 0, "", "pass", "pass"},
		{table.Playing, 1, "9C 9D", "fly 9 9", "play 9 9"},
		{table.Playing, 1, "", "do not fly", "wait"},
	} {
		v := &table.View{Phase: c.phase, Round: engine.View{Turn: c.turn}}
		got := English.Hint(v, bot.Advice{Cards: cardsOf(t, c.cards), Reason: "reason.cheap"})
		if got.Long.String() != "Hint: "+c.shown+" · sheds cards cheaply" || got.Spoken != "Hint: "+c.spoken+". Why: sheds cards cheaply." {
			t.Errorf("%+v: got %q and %q", c, got.Long, got.Spoken)
		}
	}
}
