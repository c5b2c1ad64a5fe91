package narrate

import (
	"strings"
	"testing"

	"president/engine"
	"president/engine/bot"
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
	for seat, hand := range strings.Split(hands, "/") {
		held = append(held, rules.HandOf(cardsOf(t, hand)))
		v.Seats = append(v.Seats, table.SeatView{Name: names[seat]})
	}
	p := engine.NewPosition(&rules, held, 0)
	var steps []engine.Step
	for move := range strings.SplitSeq(moves, "; ") {
		step := engine.Step{Move: engine.Move{Seat: engine.Seat(move[0] - '0'), Cards: cardsOf(t, move[1:])}, On: p.Trick()}
		if step.Play, err = rules.PlayOf(step.Cards); err != nil {
			t.Fatal(err)
		}
		step.Outcome = p.Apply(step.Seat, step.Play)
		step.Place = p.Place(step.Seat)
		steps = append(steps, step)
	}
	v.Round = engine.View{Rules: rules, Steps: steps, Trick: p.Trick(), Turn: p.Turn(), Legal: p.Plays(0, nil)}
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
	told := make([]bool, len(consequences))
	for _, c := range []struct{ rules, hands, moves, log, long, short, spoken, note string }{
		{"classic", "5C 3C / 6C / 7C / 8C", "0 5C",
			"You played 5C", "You played", "You", "You play a 5.", "ann 5C"},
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
	} {
		v := play(t, c.rules, c.hands, c.moves)
		step := v.Round.Steps[len(v.Round.Steps)-1]
		move := CastOf(v).Move(step)
		_, caption := Pile(v)
		got := [...]string{move.Long.String(), caption.Long.String(), caption.Short.String(), move.Spoken, move.Note}
		if want := [...]string{c.log, c.long, c.short, c.spoken, c.note}; got != want {
			t.Errorf("%s, %s:\n got %q\nwant %q", c.rules, c.moves, got, want)
		}
		for i, q := range consequences {
			told[i] = told[i] || q.follows(v.Rules, step)
		}
	}
	for i := range told {
		if !told[i] {
			t.Errorf("consequence %d has no case", i)
		}
	}
}

func TestWhatEachSeatLastDid(t *testing.T) {
	v := play(t, "classic equal=skip", "5C 3C / 5D / 7C / 8C", "0 5C; 1 5D; 3")
	for seat, want := range []string{"played 5", "out 1st · President", "skipped", "passed"} {
		if got := CastOf(v).LastMove(engine.Seat(seat), v.Round.Steps, []engine.Seat{1}).Long.String(); got != want {
			t.Errorf("seat %d: got %q, want %q", seat, got, want)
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
		got := Hint(v, bot.Advice{Cards: cardsOf(t, c.cards), Reason: "safe"})
		if got.Long.String() != "Hint: "+c.shown+" · safe" || got.Spoken != "Hint: "+c.spoken+". Why: safe." {
			t.Errorf("%+v: got %q and %q", c, got.Long, got.Spoken)
		}
	}
}
