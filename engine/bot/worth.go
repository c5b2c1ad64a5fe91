package bot

// worth is how much something helps a hand to go out. It is a whole number so
// that a bot decides alike on every machine.
type worth int

// style is the weights of the rules of thumb.
type style struct {
	// Holding a set. Arrays go by size: a single, a pair, more.
	burden   [3]worth // of still having to shed it
	ease     [3]worth // taken off that for one above all unseen cards
	control  worth    // of one that nothing can beat
	power    worth    // added for a 2 or a joker, which is saved for when it matters
	spare    worth    // of each further one, which can take a trick of its own
	wild     worth    // of a wild joker
	run      worth    // of holding a run in place of its cards
	counter  worth    // of the 3 of spades, while there is a joker for it to beat
	foul     worth    // against each value that must not be left to last, shared by the others
	riddance worth    // of each card that takes another with it

	// Any play.
	lead  worth // of taking the trick
	hurry worth // added to that, shared by the sets left: the lead counts most near the end
	press worth // of playing rather than passing, shared by the shortest rival's cards
	bulk  worth // of each card after the first
	block worth // of not letting a rival go out on it
	arm   worth // against giving away a card above all unseen ones, shared by the cards of who gets it

	// A lead.
	low    worth // of a set below all unseen cards, as nothing else will shed it
	regain worth // of a size in which the hand can win the lead back

	// An answer.
	strand worth // against spending the one high set above a low hand
	skip   worth // of skipping the next player
}

// sensible is the regular bot's style.
var sensible = style{
	burden: [3]worth{220, 150, 30}, ease: [3]worth{190, 160, 0}, control: 150, power: 130, spare: 80, wild: 220,
	run: 60, counter: 100, foul: 300, riddance: 110,
	lead: 130, hurry: 160, press: 200, bulk: 30, block: 120, arm: 500,
	low: 250, regain: 50, strand: 200, skip: 50,
}

// certain is a chance of 1.
const (
	certainBits = 8
	certain     = 1 << certainBits
)

func (w worth) times(chance int) worth { return w * worth(chance) >> certainBits }
