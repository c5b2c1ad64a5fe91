package main

import (
	"fmt"
	"io"
	"strings"
)

// progress is a bar that redraws one line of a terminal.
type progress struct {
	terminal    io.Writer // nil draws nothing
	done, total int
	shown       string
}

func (p *progress) step() {
	const width = 30
	p.done++
	full := width * p.done / p.total
	p.draw(fmt.Sprintf("[%s%s] %3d%%", strings.Repeat("#", full), strings.Repeat("-", width-full), 100*p.done/p.total))
}

func (p *progress) erase() { p.draw(strings.Repeat(" ", len(p.shown))) }

func (p *progress) draw(line string) {
	if p.terminal != nil && line != p.shown {
		p.shown = line
		_, _ = fmt.Fprint(p.terminal, line, "\r") // the match matters more than its bar
	}
}
