//go:build unix

package console

import "os"

// obeyEscapes has nothing to do, as these terminals always obey them.
func obeyEscapes(*os.File) (restore func(), err error) { return func() {}, nil }
