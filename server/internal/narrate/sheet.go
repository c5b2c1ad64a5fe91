package narrate

import (
	"sync"

	"president/engine/message"
)

// sheet is where a printer puts a message together. Every frame prints many, so sheets are used again.
type sheet struct {
	text  []byte
	spans []Span
	ends  []int // of each span in text
	asked [8]message.Form
}

var sheets = sync.Pool{New: func() any { return new(sheet) }}

func newSheet() *sheet {
	s, _ := sheets.Get().(*sheet)
	s.text, s.spans, s.ends = s.text[:0], s.spans[:0], s.ends[:0]
	return s
}

func (s *sheet) add(span Span) {
	s.text = append(s.text, span.Text...)
	s.spans, s.ends = append(s.spans, span), append(s.ends, len(s.text))
}

// write goes on with the last span if that has the same role.
func (s *sheet) write(role Role, text string) {
	switch last := len(s.spans) - 1; {
	case text == "":
	case last >= 0 && s.spans[last].Role == role && s.spans[last].Cards == nil:
		s.text = append(s.text, text...)
		s.ends[last] = len(s.text)
	default:
		s.add(Span{Role: role, Text: text})
	}
}

// addLine gives the plain spans of a line the role of the words around them.
func (s *sheet) addLine(role Role, line Line) {
	for _, span := range line {
		if span.Role == Plain {
			span.Role = role
		}
		s.add(span)
	}
}

func (s *sheet) line() Line {
	line, text, start := append(Line(nil), s.spans...), string(s.text), 0
	for i, end := range s.ends {
		line[i].Text, start = text[start:end], end
	}
	return line
}
