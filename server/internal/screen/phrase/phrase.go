// Package phrase turns messages into styled lines.
package phrase

import (
	"slices"
	"strconv"
	"sync"

	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

var styles = [...]canvas.Style{
	narrate.Plain: canvas.Plain, narrate.Muted: canvas.Muted, narrate.Strong: canvas.Strong, narrate.Good: canvas.Good,
	narrate.Bad: canvas.Bad, narrate.Info: canvas.Info, narrate.Accent: canvas.Accent, narrate.Badge: canvas.Badge,
	narrate.Sign: canvas.Sign, narrate.Gold: canvas.Gold,
}

// Printer is a connection's printer, with styles and card faces.
type Printer struct {
	*narrate.Printer
	Faces *cardart.Faces

	mu    sync.RWMutex
	fixed map[sentence]string // a frame has dozens of these
}

// sentence is a message with no values, or only a count.
type sentence struct {
	key message.Key
	n   int
}

var printers sync.Map

// For is shared by every connection that has the same printer.
func For(p *narrate.Printer) *Printer {
	known, ok := printers.Load(p)
	if !ok {
		known, _ = printers.LoadOrStore(p, &Printer{Printer: p, Faces: cardart.FacesOf(p), fixed: map[sentence]string{}})
	}
	return known.(*Printer)
}

// Key is the text of a message that has no values.
func (p *Printer) Key(key message.Key) string { return p.Counted(key, 0) }

// Counted is the text of a message whose only value is a count, which must have few values.
func (p *Printer) Counted(key message.Key, n int) string {
	p.mu.RLock()
	text, ok := p.fixed[sentence{key, n}]
	p.mu.RUnlock()
	if !ok {
		text = p.Printer.Text(message.New(key).Count(n))
		p.mu.Lock()
		p.fixed[sentence{key, n}] = text
		p.mu.Unlock()
	}
	return text
}

// Text is a message as plain text.
func (p *Printer) Text(m message.Message) string {
	if m.Values == nil && m.Forms == nil {
		return p.Key(m.Key)
	}
	return p.Printer.Text(m)
}

// Word is a message that has no values, in one style.
func (p *Printer) Word(style canvas.Style, key message.Key) canvas.Line {
	return style.Text(p.Key(key))
}

// Say is a message in one style.
func (p *Printer) Say(style canvas.Style, m message.Message) canvas.Line {
	return p.Stress(style, style, m)
}

// Stress is a message in one style, with the part that the catalogue stars in another.
func (p *Printer) Stress(style, emphasis canvas.Style, m message.Message) canvas.Line {
	return p.Styled(p.Line(m, roleOf(style), roleOf(emphasis)))
}

// StressToFit is [Printer.Stress], in the short wording unless the full one fits in width.
func (p *Printer) StressToFit(width int, style, emphasis canvas.Style, m message.Message) canvas.Line {
	if line := p.Stress(style, emphasis, m); line.Width() <= width {
		return line
	}
	return p.Stress(style, emphasis, narrate.Short(m))
}

// Tag is a note to follow a name, such as " (you)".
func (p *Printer) Tag(style canvas.Style, key message.Key) canvas.Line {
	return canvas.Line{{Style: style, Text: " "}, {Style: style, Text: p.Key(key)}}
}

func roleOf(style canvas.Style) narrate.Role { return narrate.Role(slices.Index(styles[:], style)) }

// Styled gives each span the style of its role, and cards their faces.
func (p *Printer) Styled(line narrate.Line) canvas.Line { return p.StyledOn(canvas.Plain, line) }

// StyledOn is [Printer.Styled] with another style for plain text.
func (p *Printer) StyledOn(plain canvas.Style, line narrate.Line) canvas.Line {
	if len(line) == 0 {
		return nil
	}
	styled := make(canvas.Line, 0, len(line))
	for _, span := range line {
		style := styles[span.Role]
		if span.Role == narrate.Plain {
			style = plain
		}
		switch {
		case span.Suits:
			styled = append(styled, p.Faces.Names(span.Cards)...)
		case span.Cards != nil:
			styled = append(styled, canvas.Span{Style: style, Text: p.Faces.Values(span.Cards)})
		default:
			styled = append(styled, canvas.Span{Style: style, Text: span.Text})
		}
	}
	return styled
}

// Fit is the long wording if it fits in width, and else the short.
func (p *Printer) Fit(width int, w narrate.Words) canvas.Line {
	return canvas.Fit(width, p.Styled(w.Long), p.Styled(w.Short))
}

// Names lists people.
func Names(names []string) message.Message { return message.Commas(message.Texts(names)...) }

// Queued lists people who have no seat.
func Queued(people []table.Queued) message.Message {
	names := make([]string, len(people))
	for i, person := range people {
		names[i] = person.Name
	}
	return Names(names)
}

// Signs is several things in a row: all in their long wordings if those fit in width.
func (p *Printer) Signs(width int, signs []narrate.Words) canvas.Line {
	var long, short canvas.Line
	for i, w := range signs {
		if i > 0 {
			long = long.Add(canvas.Plain, " ")
		}
		long, short = long.Join(p.Styled(w.Long)), short.Join(p.Styled(w.Short))
	}
	return canvas.Fit(width, long, short)
}

// Provisional is the mark on a rating that has yet to settle.
const Provisional = narrate.Provisional

// Rating is a rating, and its mark if it is provisional.
func Rating(rating int, provisional bool) string {
	if provisional {
		return strconv.Itoa(rating) + Provisional
	}
	return strconv.Itoa(rating)
}

// Change is how far a rating moved. It has an arrow, since points have the plus sign.
func Change(by int) canvas.Line {
	switch {
	case by > 0:
		return canvas.Good.Text("↑" + strconv.Itoa(by))
	case by < 0:
		return canvas.Bad.Text("↓" + strconv.Itoa(-by))
	}
	return canvas.Muted.Text("=")
}
