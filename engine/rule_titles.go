package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      17,
		setting: choice("titles", func(r *Rules) *Titles { return &r.Titles }, "proletario", "classic", "vice-scum", "full", "tycoon"),
		menu: []Option{
			houseRule("more-ranks", "titles=full swap=1,2").called("more ranks").at(placesAndPoints, 30),
			kinds("titles",
				explained("titles=proletario"),
				explained("titles=classic"),
				explained("titles=vice-scum"),
				explained("titles=full"),
				explained("titles=tycoon"),
			).at(underMore, 80),
		},
	})
}

// Titles is a set of names for the ranks (6.2).
type Titles uint8

// The sets of titles.
const (
	ProletarioTitles Titles = iota
	ClassicTitles
	ViceScumTitles
	FullTitles
	TycoonTitles
)

// Title names a rank (6.2). NoRank has no title.
func (r Rules) Title(rank Rank) message.Message { return message.New(r.title(rank)) }

func (r Rules) title(rank Rank) message.Key {
	last, large := r.LastRank(), r.Seats >= 5
	switch {
	case rank == NoRank:
		return ""
	case r.Titles == TycoonTitles:
		return r.tycoonTitle(rank)
	case rank == 0:
		return "title.president"
	case rank == 1:
		return "title.vp"
	case rank == last && r.Titles == ProletarioTitles:
		return "title.proletario"
	case rank == last:
		return "title.scum"
	case r.Titles == ProletarioTitles, r.Titles == FullTitles && large && rank == 2:
		return "title.secretary"
	case r.Titles != ClassicTitles && large && rank == last-1:
		return "title.vice-scum"
	}
	return "title.citizen"
}

func (r Rules) tycoonTitle(rank Rank) message.Key {
	switch last := r.LastRank(); {
	case rank == 0:
		return "title.tycoon"
	case rank == last:
		return "title.beggar"
	case rank == 1 && r.Seats > minSeats:
		return "title.rich"
	case rank == last-1 && r.Seats > minSeats:
		return "title.poor"
	}
	return "title.commoner"
}
