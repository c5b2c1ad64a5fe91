package limits

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Sessions counts the commands that are running.
type Sessions struct {
	Max, MaxPerOrigin int // 0 is no limit

	mu      sync.Mutex
	running []*Visitor
}

// Visitor is who a session is for.
type Visitor struct {
	From Origin
	User string
	Key  string // empty for a guest
}

func (v Visitor) is(other Visitor) bool {
	return v.Key != "" && v.Key == other.Key && strings.EqualFold(v.User, other.User)
}

// sessionCount is how many sessions count against a visitor, and how many of them are
// the visitor's own.
type sessionCount struct{ all, own int }

func (c *sessionCount) add(own bool) {
	c.all++
	if own {
		c.own++
	}
}

// fills lets a keyed player go one over a limit, or their own dead connection
// would keep them from taking it over.
func (c sessionCount) fills(limit int) bool { return reached(c.all, limit) && c.own != 1 }

// Enter counts a session until leave is called, or names the limit that it would pass.
func (s *Sessions) Enter(v Visitor) (leave func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var everyone, neighbours sessionCount
	for _, other := range s.running {
		everyone.add(v.is(*other))
		if other.From == v.From {
			neighbours.add(v.is(*other))
		}
	}
	switch {
	case everyone.fills(s.Max):
		return nil, fmt.Errorf("the server is full (max-sessions is %d); try again later", s.Max)
	case neighbours.fills(s.MaxPerOrigin):
		return nil, fmt.Errorf("too many connections from your address (max-per-address is %d); close one first", s.MaxPerOrigin)
	}
	s.running = append(s.running, &v)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.running = slices.DeleteFunc(s.running, func(other *Visitor) bool { return other == &v })
	}, nil
}
