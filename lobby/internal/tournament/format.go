package tournament

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"president/engine/message"
	"president/engine/spelling"
	"president/table"
)

// The limits of one tournament.
const (
	MinPlayers  = 2
	MaxPlayers  = 200 // who have not left
	MaxWatchers = 200
	MaxRounds   = 20 // in a match
	MaxMatches  = 20

	maxOnRecord = 1000 // with those who have played and left
)

const (
	usualRounds  = 3
	usualMatches = 3
	breakLength  = 20 * time.Second
)

// Format is what the person who opens a tournament chooses. Its JSON is stored.
type Format struct {
	Setup   table.Setup `json:"setup"`
	Rounds  int         `json:"rounds"` // in each match
	Matches int         `json:"matches"`
	Final   bool        `json:"final"`
}

// Usual is the format of a tournament for which nothing was chosen.
func Usual(defaults table.Setup) Format {
	defaults.Options.Unrated = true
	return Format{Setup: defaults, Rounds: usualRounds, Matches: usualMatches, Final: true}
}

var formatWord = regexp.MustCompile(`(?i)(^|[\s,])(rounds|matches|final)\s*=\s*([^\s,]*),?`)

// Parse reads the words of a new table, with rounds=, matches= and final= among them.
// What they leave out is as in f.
func (f Format) Parse(words string) (Format, error) { return f.read(words, table.ParseSetup) }

// Amend is Parse for a change: settings without a preset change f's own rules.
func (f Format) Amend(words string) (Format, error) {
	return f.read(words, func(words string, s table.Setup) (table.Setup, error) { return s.Amend(words) })
}

func (f Format) read(words string, readSetup func(string, table.Setup) (table.Setup, error)) (_ Format, err error) {
	for words = spelling.Narrow(words); formatWord.MatchString(words); {
		word := formatWord.FindStringSubmatch(words)
		words = strings.Replace(words, word[0], " ", 1)
		number, _ := strconv.Atoi(word[3]) // Check refuses the 0 that anything else gives
		switch value := strings.ToLower(word[3]); strings.ToLower(word[2]) {
		case "rounds":
			f.Rounds = number
		case "matches":
			f.Matches = number
		default:
			if f.Final = value == "on"; !f.Final && value != "off" {
				return f, message.New("tournament-format.bad-final").Typed(word[3])
			}
		}
	}
	if f.Setup, err = readSetup(strings.Trim(words, " ,"), f.Setup); err != nil {
		return f, err
	}
	return f, f.Check()
}

// Check says why a tournament cannot have this format, or is nil if it can.
func (f Format) Check() error {
	switch {
	case f.Rounds < 1 || f.Rounds > MaxRounds:
		return message.New("tournament-format.bad-rounds").Count(MaxRounds)
	case f.Matches < 1 || f.Matches > MaxMatches:
		return message.New("tournament-format.bad-matches").Count(MaxMatches)
	case f.Setup.Options.AutoSeats:
		return message.New("tournament-format.auto-seats")
	case f.Setup.Options.Turn == table.NoClock:
		return message.New("tournament-format.no-clock")
	}
	return f.Setup.Check()
}

// MatchSetup is the setup of each of its tables.
func (f Format) MatchSetup() table.Setup {
	s := f.Setup
	s.Rules.Rounds, s.Rules.Target, s.Rules.ScorePlaces, s.Options.Hosted = f.Rounds, 0, true, false
	return s
}

// Length is about how long people take over the whole of it.
func (f Format) Length() time.Duration {
	const perSeat = 30 * time.Second // in one round
	matches := f.Matches
	if f.Final {
		matches++
	}
	return time.Duration(matches) * (time.Duration(f.Rounds*f.Setup.Rules.Seats)*perSeat + breakLength)
}

// Stage is how far a tournament has come. Its name is stored.
type Stage string

// The stages.
const (
	Gather Stage = "gather"
	Match  Stage = "match"
	Break  Stage = "break"
	Final  Stage = "final"
	Over   Stage = "over"
)

func (s Stage) check() error {
	switch s {
	case Gather, Match, Break, Final, Over:
		return nil
	}
	return fmt.Errorf("there is no stage %q", s)
}
