package arena

import "math"

// A sample is one player's places, set by set. The rounds of a game depend on
// each other through the ranks, and the games of a set through their deals, so
// only whole sets are independent.
type sample []setTotal

type setTotal struct{ rounds, places int }

// add counts a place in the latest set or the next.
func (s *sample) add(set, place int) {
	if set == len(*s) {
		*s = append(*s, setTotal{})
	}
	(*s)[set].rounds++
	(*s)[set].places += place
}

func (s sample) total() (total setTotal) {
	for _, set := range s {
		total.rounds += set.rounds
		total.places += set.places
	}
	return total
}

func (s sample) mean() float64 {
	total := s.total()
	return float64(total.places) / float64(total.rounds)
}

// margin is half the 95% interval of the mean, for two sets or more. It is
// Student's interval over the sets' means, with a short last set weighed by its
// rounds.
func (s sample) margin() float64 {
	mean, sets, squares := s.mean(), float64(len(s)), 0.0
	for _, set := range s {
		off := float64(set.places) - mean*float64(set.rounds)
		squares += off * off
	}
	return student(len(s)-1) * math.Sqrt(squares*sets/(sets-1)) / float64(s.total().rounds)
}

// student is the 97.5th percentile of Student's t, to within 0.002.
func student(degrees int) float64 {
	few := []float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228, 2.201, 2.179}
	if degrees <= len(few) {
		return few[degrees-1]
	}
	n := float64(degrees)
	return 1.96 + 2.372/n + 2.823/(n*n) // the Cornish-Fisher series
}
