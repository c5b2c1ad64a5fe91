package accounts

// Choices is how a player likes the screen. The zero value is a newcomer's.
type Choices struct {
	Silent     bool   `json:"silent,omitempty"` // no bell
	Brief      bool   `json:"brief,omitempty"`  // fewer words in the text mode
	Counter    bool   `json:"counter,omitempty"`
	FourColour bool   `json:"fourColour,omitempty"`
	AutoPass   bool   `json:"autoPass,omitempty"`
	Coach      Coach  `json:"coach,omitempty"`
	Glyphs     Glyphs `json:"glyphs,omitempty"`
	Language   string `json:"language,omitempty"` // its code; empty until they choose
}

// Glyphs is which characters a screen draws with. The numbers are stored.
type Glyphs uint8
