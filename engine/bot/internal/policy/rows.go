package policy

// These are the features of [Scrutiny].

// The lengths of the scales that features are measured on.
const (
	sizes      = 4  // of a set: 1, 2, 3, more
	amounts    = 12 // see amount
	handSizes  = 10 // the amounts that a hand is measured in
	roughly    = 5  // see rough
	standings  = 5  // see standing
	situations = 3  // see situation
	nearRivals = 3
)

// Features of the moment.
var (
	situationRows = Scrutiny.newGrid(situations, 5) // by rivals left
	standingRows  = Scrutiny.newGrid(standings, situations)
	seatingRows   = Scrutiny.newGrid(nearRivals*3, standings) // each: to act, spent or on top, by their standing
	rivalRows     = Scrutiny.newGrid(nearRivals*3, handSizes) // the same by their cards
	topRows       = Scrutiny.newGrid(sizes, amounts)          // by unseen cards above it
	trickRows     = Scrutiny.newGrid(4, 1)                    // see appendInForce
	unseenRows    = Scrutiny.newGrid(3, 5)                    // jokers by 2s
)

// Features of a hand. Each set has one.
var (
	setRows     = Scrutiny.newGrid(sizes*amounts, roughly) // by unseen cards above, and by its answers or what it answers
	cuttingRows = Scrutiny.newGrid(sizes, roughly)         // that clear, by what they answer
	twoRows     = Scrutiny.newGrid(4*sizes, 3*2)           // by their kind, and by unseen jokers and 2s
	jokerRows   = Scrutiny.newGrid(3*2*2, 3)               // by their kind, and by unseen jokers
)

// Features of the hand that a move leaves.
var (
	sureRows    = Scrutiny.newGrid(9, 5)         // other sets by sure ones
	weakRows    = Scrutiny.newGrid(8, 6)         // weak sets by other ones
	raceRows    = Scrutiny.newGrid(handSizes, 6) // cards by the shortest rival's
	runRows     = Scrutiny.newGrid(8, 5)         // cards in runs by the singles among them
	foulRows    = Scrutiny.newGrid(4, 4)         // values that it may not go out on, by other values
	counterRows = Scrutiny.newGrid(1, 1)         // the 3 of spades, with a joker unseen
)

// Features of a move.
var (
	passRows   = Scrutiny.newGrid(handSizes, roughly) // the top player's cards by those behind
	shapeRows  = Scrutiny.newGrid(2*(sizes+1), 3*2)   // lead or answer, size or run, by cards left of the value and wilds
	valueRows  = Scrutiny.newGrid(2, 15)              // lead or answer, by strength
	heightRows = Scrutiny.newGrid(2*sizes, amounts)   // lead or answer, size, by unseen cards above
	threatRows = Scrutiny.newGrid(2*8, roughly)       // single or not, answers unseen, by the cards behind
	dangerRows = Scrutiny.newGrid(2*4, standings+1)   // the same more roughly, by the best standing behind
	placeRows  = Scrutiny.newGrid(2*4, 4)             // lead or answer, own values below, by own answers to it
	orderRows  = Scrutiny.newGrid(4, roughly)         // among the legal values, by how far above the top play
	blockRows  = Scrutiny.newGrid(4*2, 4)             // size against the next rival's cards, sure or not, and the shortest's
	equalRows  = Scrutiny.newGrid(sizes, 4)           // cards together on the pile, by unseen ones of the value
	effectRows = Scrutiny.newGrid(5, 1)               // revolts, jack, locks, matches, flies
)

// amount puts a number of cards on a scale that is finest where it matters.
func amount(cards int) int { return int(amountOf[cards&127]) }

// rough is a coarser [amount].
func rough(cards int) int { return int(roughOf[cards&127]) }

var (
	amountOf = scale(1, 2, 3, 4, 5, 7, 9, 12, 16, 21, 27)
	roughOf  = scale(1, 3, 7, 16)
)

func scale(steps ...int) (levels [128]uint8) {
	for _, step := range steps {
		for cards := step; cards < len(levels); cards++ {
			levels[cards]++
		}
	}
	return levels
}

func handSize(cards int) int { return min(amount(cards), handSizes-1) }

func size(cards int) int { return min(cards, sizes) - 1 }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
