package canvas

// Style is the part that a cell plays. A Palette gives it a look.
type Style uint16

// The styles. Accent and Badge mean "you act now", and nothing else.
const (
	Plain Style = iota
	Strong
	Muted
	Accent // your turn, the cursor, and what to press
	Good
	Bad
	Info
	Badge // Accent, filled
	Sign  // an event or a state, filled
	Gold  // a win, filled

	Felt    // text on the cloth
	RedFelt // while the order is reversed
	JokerFelt
	GreyFelt // for whoever came last

	BeatenBlack // a card under the top of the pile
	BeatenRed
	BlackSuit
	RedSuit
	RedText   // a red suit named in a sentence
	GreenSuit // clubs, and below them diamonds, in a four-colour deck
	GreenText
	BlueSuit
	BlueText
	FadedGreen // on a card that cannot be played
	BeatenBlue

	// Those from here on draw edges, and never text.
	CardEdge
	Rim // of the table, where it meets no cloth
	FeltRim
	RedRim
	JokerRim
	GoldRim
	GreyRim
	styleCount
)

// A scheme holds the SGR parameters of each style.
//
// Each reads on light and dark backgrounds alike: text is in the terminal's own
// colour or a mid tone, and cards and felt bring their own background. So the
// terminal is never asked for its colours, and no reply can come back as text.
type scheme [styleCount]string

var (
	// A card is just grey enough to show on a white background.
	rich = scheme{
		Strong: "1", Muted: "38;5;244", Accent: "1;38;5;166", Good: "38;5;29", Bad: "1;38;5;167", Info: "38;5;31",
		Badge: "1;38;5;231;48;5;166", Sign: "1;38;5;231;48;5;24", Gold: "1;38;5;16;48;5;220",
		Felt: "38;5;229;48;5;22", RedFelt: "38;5;224;48;5;52", JokerFelt: "38;5;220;48;5;54", GreyFelt: "38;5;252;48;5;238",
		BeatenBlack: "38;5;238;48;5;248", BeatenRed: "38;5;88;48;5;248",
		BlackSuit: "1;38;5;16;48;5;254", RedSuit: "1;38;5;160;48;5;254", RedText: "38;5;167",
		GreenSuit: "1;38;5;28;48;5;254", GreenText: "38;5;28",
		BlueSuit: "1;38;5;26;48;5;254", BlueText: "38;5;33", FadedGreen: "38;5;65", BeatenBlue: "38;5;19;48;5;248",
		CardEdge: "38;5;240;48;5;254", Rim: "38;5;94",
		FeltRim: "38;5;94;48;5;22", RedRim: "38;5;94;48;5;52", JokerRim: "38;5;94;48;5;54", GoldRim: "38;5;94;48;5;220",
		GreyRim: "38;5;94;48;5;238",
	}
	// Of the 16 colours only red, magenta and bright blue read on both black and white.
	// Cards are not bold, which many terminals take to mean a paler colour.
	basic = scheme{
		Strong: "1", Muted: "2", Accent: "35", Good: "1", Bad: "1;31", Info: "94",
		Badge: "1;37;45", Sign: "1;37;44", Gold: "30;43",
		BeatenBlack: "2", BeatenRed: "31", BlackSuit: "30;47", RedSuit: "31;47", RedText: "31",
		GreenSuit: "30;42", GreenText: "30;42", BlueSuit: "34;47", BlueText: "94", FadedGreen: "2", BeatenBlue: "94",
		CardEdge: "30;47", Rim: "32", FeltRim: "32", RedRim: "31", JokerRim: "94", GoldRim: "30;43", GreyRim: "2",
	}
	mono = scheme{
		Strong: "1", Muted: "2", Accent: "1", Bad: "1", Badge: "1;7", Sign: "7", Gold: "1;7",
		BeatenBlack: "2", BeatenRed: "2", BlackSuit: "7", RedSuit: "7", GreenSuit: "7", BlueSuit: "7",
		FadedGreen: "2", BeatenBlue: "2",
		CardEdge: "7", Rim: "2", FeltRim: "2", RedRim: "1", JokerRim: "1", GoldRim: "1;7", GreyRim: "2",
	}
)

// redAndBlack is s for the usual deck, where clubs are black and diamonds red.
func (s scheme) redAndBlack() scheme {
	s[GreenSuit], s[GreenText] = s[BlackSuit], s[Plain]
	s[BlueSuit], s[BlueText] = s[RedSuit], s[RedText]
	s[FadedGreen], s[BeatenBlue] = s[Muted], s[BeatenRed]
	return s
}
