package narrate

// The keys of the full screen that sentences here name.
const (
	flyKey     = "f"
	sitOutKey  = "o"
	pauseKey   = "z"
	dealKey    = "d"
	confirmKey = "enter"
)
