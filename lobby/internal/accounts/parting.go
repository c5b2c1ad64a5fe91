package accounts

// Parting is how a player lost their place while they were not connected. It is kept until
// they have been told.
type Parting struct {
	Cause PartingCause `json:"cause,omitempty"`

	// Their rating around a forfeit, if there was one.
	Before int `json:"before,omitempty"`
	After  int `json:"after,omitempty"`
}

// PartingCause is stored.
type PartingCause uint8

// The causes.
const (
	GoneTooLong  PartingCause = 1
	TableClosed  PartingCause = 2
	PauseExpired PartingCause = 3
	WasRemoved   PartingCause = 4
)
