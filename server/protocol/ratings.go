package protocol

import "president/table"

// RatingChange is what a round did to a rating.
type RatingChange struct {
	Before      int     `json:"before"`
	After       int     `json:"after"`
	Provisional bool    `json:"provisional"`
	Absent      bool    `json:"absent"`
	Reason      *string `json:"reason"`
}

// RatingChanges has nil for a seat that was not rated.
func RatingChanges(bySeat []table.RatingChange) []*RatingChange { return each(bySeat, ratingChangeOf) }

func ratingChangeOf(c table.RatingChange) *RatingChange {
	if !c.Rated {
		return nil
	}
	change := &RatingChange{Before: c.Before, After: c.After, Provisional: c.Provisional, Absent: c.Absent}
	if c.Cause != table.ByPlace {
		change.Reason = new(c.Cause.String())
	}
	return change
}
