package narrate

import (
	"errors"
	"fmt"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"

	"president/engine/message"
)

func TestThePrinterTakesTheMostParticularWording(t *testing.T) {
	words, err := readCatalogue(fstest.MapFS{"x": {Data: []byte(`[x]
		gives = "*{who}* gives {whom} {what:object}"
		gives_you = "You give {whom} {what:object}"
		gives_toyou = "{who} gives you {what:object}"
		gives_short = "{who}: {what}"
		cards = "{n} cards"
		cards_one = "one card"
		cards_object_one = "a card"
		cards_short = "{n}c"`)}}, "x")
	if err != nil {
		t.Fatal(err)
	}
	p := &Printer{language: language.English, words: words}
	reader, odd := message.Person{Name: "ann", You: true}, message.Person{Name: "bo; ann {who} *"}
	gives := func(who, whom message.Person, n int) message.Message {
		return message.New("x.gives").Who(who).Whom(whom).With("what", message.New("x.cards").Count(n))
	}
	for want, m := range map[string]message.Message{
		"You give bo; ann {who} * a card":   gives(reader, odd, 1),
		"bo; ann {who} * gives you 2 cards": gives(odd, reader, 2),
		"bo; ann {who} *: 1c":               Short(gives(odd, odd, 1)),
		"You give bo; ann {who} * 2c":       Short(gives(reader, odd, 2)),
		"{n} cards":                         message.New("x.cards"),
		"{x.missing}":                       message.New("x.missing"),
	} {
		if got := p.Text(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if line := p.Line(gives(odd, odd, 2), Muted, Strong); len(line) != 2 || line[0].Role != Strong || line[1].Role != Muted {
		t.Errorf("the emphasis gives %v", []Span(line))
	}
}

func TestListsCountsAndErrors(t *testing.T) {
	abc := message.Texts([]string{"a", "b", "c"})
	for want, m := range map[string]message.Message{
		"a, b and c":                 message.And(abc...),
		"a or b":                     message.Or(abc[:2]...),
		"1 minute 91 seconds":        message.Sentences(message.Wait(time.Minute), message.Message{}, message.Wait(90500*time.Millisecond)),
		"1st, 2nd, 3rd, 11th, 102nd": message.Commas[message.Ordinal](1, 2, 3, 11, 102),
	} {
		if got := English.Text(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	wrapped := fmt.Errorf("--turn-time: %w", message.Wait(time.Second))
	if got := English.Error(wrapped); got != "--turn-time: 1 second" || !errors.Is(wrapped, message.Wait(2*time.Second)) {
		t.Errorf("got %q", got)
	}
}
