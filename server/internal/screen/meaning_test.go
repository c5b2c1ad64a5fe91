package screen

import (
	"slices"

	"president/engine/message"
)

// meanings is what each character has been seen to do, by the label of its binding.
type meanings map[key]message.Key

// note fails if a key of the page on top does something else on another page.
func (m meanings) note(r *rig) {
	r.t.Helper()
	_, confirming := r.top().(*confirmPage)
	_, leaving := r.top().(*leavePage)
	t := r.view.Table
	for _, b := range r.top().bindings(&r.env) {
		for _, k := range append([]key{b.key}, b.also...) {
			switch meant, known := m[k]; {
			case len(k) != 1 || b.off:
			case k == "y" || k == "n": // their labels say what yes and no do
				if !confirming && !leaving && !r.atTable.question.open() {
					r.t.Errorf("%s answers no question on a %T", k, r.top())
				}
			case slices.Contains([]key{"v", "d", "r", "b"}, k) && t != nil && inRound(t) && len(t.Round.Hand) > 0:
				r.t.Errorf("%s is not left to the cards on a %T", k, r.top())
			case known && meant != b.label.Key:
				r.t.Errorf("%s is both %s and %s", k, meant, b.label.Key)
			default:
				m[k] = b.label.Key
			}
		}
	}
}
