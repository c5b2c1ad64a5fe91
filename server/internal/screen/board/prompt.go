package board

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
	"president/table/narrate/english"
)

// prompt says what the table is waiting for.
func (b board) prompt() canvas.Line {
	round := b.Round
	switch {
	case b.Problem != "":
		return canvas.Bad.Text(b.Problem)
	case b.seated() && b.Seats[b.You].Away:
		return awayPrompt
	case b.Advice != nil:
		return b.advicePrompt()
	case b.Phase == table.Swapping:
		return b.swapPrompt()
	case b.Picker.Flight() != nil:
		return b.flightPrompt()
	case b.duelling() && round.Turn == b.You:
		return canvas.Badge.Text(" Joker duel ").Add(canvas.Accent, " Your turn: ").Add(canvas.Plain, "the colour joker, or pass")
	case b.duelling():
		return canvas.Badge.Text(" Joker duel ").Add(canvas.Plain, " "+b.Seats[round.Turn].Name+" holds the colour joker")
	case round.Turn != b.You:
		return canvas.Muted.Text("Waiting for " + b.Seats[round.Turn].Name)
	case !round.Trick.Open():
		return canvas.Accent.Text("Your turn: ").Add(canvas.Plain, "lead "+b.Rules.Wanted(round.Trick))
	case round.Legal[0].IsPass():
		return canvas.Accent.Text("Your turn: ").Add(canvas.Plain, "you cannot beat "+b.Rules.Describe(round.Trick.Top)+", so pass")
	}
	return canvas.Accent.Text("Your turn: ").Add(canvas.Plain, b.Rules.Wanted(round.Trick))
}

func (b board) advicePrompt() canvas.Line {
	move, cards := "play ", cardart.Values(b.Advice.Cards)
	switch onTurn := b.Round.Turn == b.You; {
	case b.Round.Give > 0:
		move = "give "
	case cards == "" && onTurn:
		move = "pass"
	case cards == "":
		move = "do not fly"
	case !onTurn:
		move = "fly "
	}
	return canvas.Accent.Text("Hint: ").Add(canvas.Strong, move+cards).Add(canvas.Muted, " · ").Add(canvas.Plain, b.Advice.Reason)
}

func (b board) flightPrompt() canvas.Line {
	line := canvas.Badge.Text(" You can fly! ")
	if b.Round.Turn == b.You {
		return line.Add(canvas.Accent, " Your turn: ").Add(canvas.Plain, "press ").Add(canvas.Accent, "f").Add(canvas.Plain, ", or play on")
	}
	return line.Add(canvas.Plain, " Press ").Add(canvas.Accent, "f").Add(canvas.Plain, " for "+cardart.Values(b.Picker.Flight()))
}

// duelling reports whether the black joker waits for the colour one (5.5).
func (b board) duelling() bool {
	return b.Rules.Jokers == engine.TrumpJokers && b.Round.Trick.Top.Value == engine.Joker
}

var awayPrompt = canvas.Bad.Text("You are away ").Add(canvas.Plain, "and a bot plays for you. Press enter to resume.")

func (b board) swapPrompt() canvas.Line {
	swap := canvas.Accent.Text("The swap: ")
	for _, pair := range b.Rules.Pairs() {
		switch {
		case pair.High == b.You && b.Round.Give > 0:
			return swap.Add(canvas.Plain, "choose "+english.Plural(pair.Cards, "card")+" to give to "+b.Seats[pair.Low].Name)
		case pair.Low == b.You && b.Round.Giving.Has(pair.High):
			best := "your best card goes"
			if pair.Cards > 1 {
				best = fmt.Sprintf("your %d best cards go", pair.Cards)
			}
			return swap.Add(canvas.Plain, best+" to "+b.Seats[pair.High].Name+", who picks what you get")
		}
	}
	return canvas.Muted.Text("The swap: waiting for the top ranks to choose")
}

// waiting tells someone without a seat where they stand.
func (b board) waiting() canvas.Line {
	switch b.Place {
	case 0:
		return canvas.Strong.Text("You are watching. ").Add(canvas.Plain, "Press enter to ask for a seat.")
	case 1:
		return canvas.Accent.Text("You are 1st in the queue. ").Add(canvas.Plain, "You get a seat when this round ends.")
	}
	return canvas.Accent.Text("You are "+english.Ordinal(b.Place)+" in the queue. ").Add(canvas.Plain, "Seats change hands after each round.")
}

const (
	longBar, shortBar = 20, 8
	hurry             = 5 * time.Second
)

func (b board) clockWidth() int {
	if b.Deadline.IsZero() {
		return 0
	}
	return shortBar + len("  15 s")
}

// clock draws the running clock, if there is one. It moves in whole seconds, so
// a key press between ticks redraws none of it.
func (b board) clock(r canvas.Rect) {
	if b.Deadline.IsZero() {
		return
	}
	left := wholeSeconds(b.Deadline.Sub(b.Now))
	total := max(wholeSeconds(b.Deadline.Sub(b.Since)), left, 1)
	width := longBar
	if b.compact() {
		width = shortBar
	}
	full := (width*left + total - 1) / total

	style, yours := canvas.Muted, b.You != engine.NoSeat && b.acts(b.You)
	switch {
	case yours && b.Deadline.Sub(b.Now) <= hurry:
		style = canvas.Bad
	case yours:
		style = canvas.Good
	}
	seconds := strconv.Itoa(left) + " s"
	b.c.Centre(r, style.Text(strings.Repeat("━", full)).Add(canvas.Muted, strings.Repeat("─", width-full)).Add(style, fmt.Sprintf(" %4s", seconds)))
}

func wholeSeconds(d time.Duration) int { return max(0, int((d+time.Second-1)/time.Second)) }
