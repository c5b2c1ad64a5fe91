package canvas

import "strings"

// A look is a style's SGR parameters, taken apart.
type look struct {
	weight, foreground, background string
	reversed                       bool
}

func parseLook(parameters string) (l look) {
	for rest := strings.Split(parameters, ";"); len(rest) > 0; rest = rest[1:] {
		switch rest[0] {
		case "1", "2":
			l.weight = rest[0]
		case "7":
			l.reversed = true
		case "38":
			l.foreground, rest = strings.Join(rest[:3], ";"), rest[2:]
		case "48":
			l.background, rest = strings.Join(rest[:3], ";"), rest[2:]
		case "40", "41", "42", "43", "44", "45", "46", "47":
			l.background = rest[0]
		default: // one of the 16 basic colours, or nothing
			l.foreground = rest[0]
		}
	}
	return l
}

// sameGround reports whether two looks are alike on a blank.
func (l look) sameGround(other look) bool {
	return l == other || l.background == other.background && !l.reversed && !other.reversed
}

// appendAfter appends the sequence that changes to l from another look.
func (l look) appendAfter(out []byte, was look) []byte {
	out = append(out, "\x1b["...)
	if was.weight != "" && was.weight != l.weight || was.reversed ||
		was.foreground != "" && l.foreground == "" || was.background != "" && l.background == "" {
		out, was = append(out, ';'), look{} // an empty parameter resets all
	}
	for _, part := range [...][2]string{{was.weight, l.weight}, {was.foreground, l.foreground}, {was.background, l.background}} {
		if part[0] != part[1] {
			out = append(append(out, part[1]...), ';')
		}
	}
	if l.reversed {
		out = append(out, "7;"...)
	}
	return append(out[:len(out)-1], 'm')
}
