package narrate

// The keys of the full screen that sentences name. Its bindings use these too, so the two agree.
const (
	FlyKey     = "f"
	SitOutKey  = "o"
	PauseKey   = "z"
	DealKey    = "d"
	InviteKey  = "i"
	OwnMarkKey = "e"
	ScoresKey  = "%"
	confirmKey = "enter"
)
