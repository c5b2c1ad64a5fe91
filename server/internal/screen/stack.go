package screen

import (
	"context"
	"slices"
)

// stack is the open pages: a bottomPage, and whatever is open over it.
type stack struct {
	parent context.Context // each layer's context derives from it
	layers []layer
}

// A layer is an open page, with a context that ends when the page closes.
type layer struct {
	page   page
	ctx    context.Context
	cancel context.CancelFunc
}

func (s *stack) newLayer(p page) layer {
	ctx, cancel := context.WithCancel(s.parent)
	return layer{p, ctx, cancel}
}

func (s *stack) top() page { return s.layers[len(s.layers)-1].page }

func (s *stack) bottom() bottomPage { return s.layers[0].page.(bottomPage) }

// depthOf is a page's index among the layers, or -1 if it is not open.
func (s *stack) depthOf(p page) int {
	return slices.IndexFunc(s.layers, func(l layer) bool { return l.page == p })
}

func (s *stack) open(p page) { s.layers = append(s.layers, s.newLayer(p)) }

// keepOpen opens p again if it has been closed.
func (s *stack) keepOpen(p page) {
	if s.depthOf(p) < 0 {
		s.open(p)
	}
}

func (s *stack) back() { s.closeFrom(len(s.layers) - 1) }

func (s *stack) backToBottom() { s.closeFrom(1) }

// closePage closes one page, if it is still open, and leaves any that it has opened.
func (s *stack) closePage(p page) {
	if depth := s.depthOf(p); depth >= 0 {
		s.layers[depth].cancel()
		s.layers = slices.Delete(s.layers, depth, depth+1)
	}
}

// startOver closes every page, and opens p.
func (s *stack) startOver(p bottomPage) {
	s.closeFrom(0)
	s.open(p)
}

// replaceBottom leaves the pages over the bottom one open.
func (s *stack) replaceBottom(p bottomPage) {
	s.layers[0].cancel()
	s.layers[0] = s.newLayer(p)
}

func (s *stack) closeFrom(depth int) {
	for _, l := range s.layers[depth:] {
		l.cancel()
	}
	s.layers = slices.Delete(s.layers, depth, len(s.layers))
}

// hasTableHider looks under the top page too: a question that a tableHider asks
// keeps the player from the table as well.
func (s *stack) hasTableHider() bool {
	return slices.ContainsFunc(s.layers, func(l layer) bool {
		_, hides := l.page.(tableHider)
		return hides
	})
}
