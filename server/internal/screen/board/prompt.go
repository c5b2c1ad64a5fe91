package board

import (
	"fmt"
	"strings"
	"time"

	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

// prompt says what the table is waiting for.
func (b *board) prompt() canvas.Line {
	switch play, gift := b.Picker.Parting(); {
	case b.Problem != "":
		return canvas.Bad.Text(b.Problem)
	case b.PausedBy != "":
	case play != nil:
		return b.Words.Styled(b.Words.PartingLine(b.View, play, gift))
	case b.AskingFoul:
		return b.Words.Word(canvas.Bad, "felt.ask-foul")
	case b.AskingHint && b.compact:
		return b.Words.Styled(b.Words.HintQuestion().Short)
	case b.AskingHint:
		return b.Words.Styled(b.Words.HintQuestion().Long)
	case b.away(), (b.hasPlan() || b.uncounted()) && len(b.Round.Legal) == 0 && b.Round.Give == 0:
		return b.ownStanding()
	case !b.Picker.Fault().IsZero():
		return b.Words.Say(canvas.Info, b.Picker.Fault())
	case b.Picker.ByHand() && len(b.Picker.Cards()) == 0:
		return b.Words.Word(canvas.Info, "felt.by-hand")
	case b.Advice == nil && b.Picker.FinishesFoul(b.Picker.Cards()):
		return b.Words.Word(canvas.Bad, "felt.is-foul")
	case b.Advice == nil && b.Picker.PassesToAvoidFoul():
		return b.Words.Stress(canvas.Plain, canvas.Accent, message.New("felt.only-foul"))
	case b.Advice != nil:
		return b.Words.Styled(b.Words.Hint(b.View, *b.Advice).Long)
	}
	if flight := b.Picker.Flight(); flight != nil {
		return b.Words.Styled(b.Words.PromptLine(b.View, flight, b.compact))
	}
	if b.Memo.prompt == nil || b.Memo.compact != b.compact {
		b.Memo.prompt, b.Memo.compact = b.awaited(), b.compact
	}
	return b.Memo.prompt
}

func (b *board) away() bool { return b.seated() && b.Seats[b.You].Away }

func (b *board) uncounted() bool { return b.seated() && b.Seats[b.You].Uncounted }

func (b *board) hasPlan() bool { return b.seated() && b.Seats[b.You].Plan != table.PlaysOn }

// ownStanding tells someone who is not playing, is about to stop or plays for nothing, how they stand.
func (b *board) ownStanding() canvas.Line {
	if b.Tournament != nil && b.Where == table.Watching {
		return b.watchingMatch()
	}
	return b.Words.Styled(b.Words.Standing(b.View).Long)
}

// awaited is the table's own prompt: whose turn it is, who can start a game, or who paused it.
func (b *board) awaited() canvas.Line {
	if b.Tournament != nil && b.PausedBy != "" && !b.Tournament.Hosting { // only its host can end the pause
		return b.Words.Say(canvas.Info, message.New("tournament.paused").Text("name", b.PausedBy))
	}
	return b.Words.Styled(b.Words.PromptLine(b.View, nil, b.compact))
}

const (
	longBar, shortBar = 8, 5
	hurry             = 5 * time.Second
	patience          = 5 * time.Second
	fairWarning       = 10 * time.Second
)

// CountdownStarts is when a running clock begins to show its seconds. A turn is not worth
// counting down until it has kept the table waiting, or has little time left.
func CountdownStarts(v *table.View) time.Time {
	if v.Phase == table.Gathering || v.Phase == table.Between {
		return v.Since
	}
	return v.Since.Add(max(0, min(patience, v.Deadline.Sub(v.Since)-fairWarning)))
}

// clock is the running clock, or nil. It moves in whole seconds, so a key press between ticks redraws none of it.
func (b *board) clock() canvas.Line {
	start := CountdownStarts(b.View)
	yours, counting := b.seated() && b.acts(b.You), !b.Now.Before(start)
	if b.Deadline.IsZero() || !yours && !counting {
		return nil
	}
	width := longBar
	if b.compact {
		width = shortBar
	}
	if !counting {
		return canvas.Accent.Text(strings.Repeat("━", width+len(" 15 s")))
	}
	left := wholeSeconds(b.Deadline.Sub(b.Now))
	total := max(wholeSeconds(b.Deadline.Sub(start)), left, 1)
	full := (width*left + total - 1) / total

	style := canvas.Muted
	switch {
	case yours && b.Deadline.Sub(b.Now) <= hurry:
		style = canvas.Bad
	case yours:
		style = canvas.Accent
	}
	return canvas.Line{
		{Style: style, Text: strings.Repeat("━", full)}, {Style: canvas.Muted, Text: strings.Repeat("─", width-full)},
		{Style: style, Text: fmt.Sprintf(" %4s", b.Words.Counted("felt.seconds", left))},
	}
}

func wholeSeconds(d time.Duration) int { return max(0, int((d+time.Second-1)/time.Second)) }
