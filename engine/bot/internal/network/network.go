// Package network scores a move from its features, with one hidden layer.
//
// Each feature adds its row of weights to the hidden units. The score is what the
// first half of the units have above zero, less what the second half have. Weights
// are whole numbers, so every machine gets the same score, whether it adds them with
// vector instructions or four to a machine word.
package network

// Width is the number of hidden units.
const Width = 64

// Unit is the weight that stands for 1. A move that scores a Unit more than another
// is e times as likely.
const Unit = 64

// Row is a feature, by where its weights are. A sum of up to 64 rows cannot overflow.
type Row uint16

// half is a number for each of half the units, in lanes of 16 bits. The words add and
// subtract as if the lanes were separate.
type half [Width / 2 / lanes]uint64

const (
	lanes    = 4
	laneBits = 16
	signs    = 0x8000_8000_8000_8000
)

// Sum is the hidden units after some rows. Each lane is offset by its top bit, which
// is so set unless the unit is below zero.
type Sum [2]half

// Zero is the sum of no rows.
var Zero = func() (s Sum) {
	for i := range s[0] {
		s[0][i], s[1][i] = signs, signs
	}
	return s
}()

// Net is the weights of all rows. They never change, so its inner loops are exempt from
// the race detector, which would check every word of them.
type Net struct{ rows *[MostRows][2]half }

// MostRows is how many rows a network has room for. It is a power of two, so that the
// vector code stays in bounds by masking a row.
const MostRows = 2048

// New is a network with these weights: signed bytes, Width for each row.
func New(weights []byte) Net {
	n := Net{new([MostRows][2]half)}
	for i, w := range weights {
		unit := i % Width
		n.rows[i/Width][unit/(Width/2)][unit%(Width/2)/lanes] += uint64(int8(w)) << (unit % lanes * laneBits)
	}
	return n
}

// Add sets to a sum with more rows.
func (n Net) Add(to, from *Sum, rows []Row) { add(n, to, from, rows) }

// Score is the score of a sum with some more rows, and without some that it has.
func (n Net) Score(sum *Sum, with, without []Row) int { return score(n, sum, with, without) }

//go:norace
func addPlainly(n Net, to, from *Sum, rows []Row) {
	for side := range from {
		s := &from[side]
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] // in registers
		for _, row := range rows {
			w := &n.rows[row][side]
			a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
		}
		s = &to[side]
		s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7] = a, b, c, d, e, f, g, h
	}
}

func scorePlainly(n Net, sum *Sum, with, without []Row) int {
	return n.above(&sum[0], 0, with, without) - n.above(&sum[1], 1, with, without)
}

// above is the total of those units of one side that are above zero.
//
//go:norace
func (n Net) above(s *half, side uint, with, without []Row) int {
	side &= 1
	a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
	for _, row := range with {
		w := &n.rows[row][side]
		a, b, c, d, e, f, g, h = a+w[0], b+w[1], c+w[2], d+w[3], e+w[4], f+w[5], g+w[6], h+w[7]
	}
	for _, row := range without {
		w := &n.rows[row][side]
		a, b, c, d, e, f, g, h = a-w[0], b-w[1], c-w[2], d-w[3], e-w[4], f-w[5], g-w[6], h-w[7]
	}
	const evenLanes = 0x0000_ffff_0000_ffff
	total := positive(a) + positive(b) + positive(c) + positive(d) + positive(e) + positive(f) + positive(g) + positive(h)
	total = total&evenLanes + total>>laneBits&evenLanes
	return int(uint32(total + total>>32))
}

// positive is a word of a sum without its offsets, and with 0 for each unit below zero.
func positive(word uint64) uint64 {
	set := word & signs
	return word & (set - set>>(laneBits-1))
}

// Units is a number for each hidden unit.
type Units [Width]int16

// Firing is the units of a [Net.Score], which counts those above zero.
func (n Net) Firing(sum *Sum, with, without []Row) (units Units) {
	var s Sum
	n.Add(&s, sum, with)
	for side := range s {
		for i, word := range s[side] {
			for _, row := range without {
				word -= n.rows[row][side][i]
			}
			for lane := range lanes {
				units[side*Width/2+i*lanes+lane] = int16((word ^ signs) >> (lane * laneBits))
			}
		}
	}
	return units
}
