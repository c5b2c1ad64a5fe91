package canvas

import "sync"

// spare is the cells of released canvases. A frame is drawn in microseconds, so a
// few grids serve every connection.
var spare sync.Pool

// Borrow gives c spare cells for its next Reset, unless it has its own.
func (c *Canvas) Borrow() {
	if c.cells != nil {
		return
	}
	if cells, ok := spare.Get().(*[]cell); ok {
		c.cells = *cells
	}
}

// Release leaves c empty, and its cells for another canvas to borrow.
func (c *Canvas) Release() {
	spare.Put(new(c.cells))
	c.width, c.height, c.cells = 0, 0, nil
}
