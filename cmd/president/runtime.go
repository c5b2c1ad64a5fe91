package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

const (
	// gcPercent collects garbage twice as often as Go would. A small machine runs out of
	// memory long before it runs out of CPU.
	gcPercent = 50

	// fewestThreads keeps key presses from waiting. With fewer, the collector has no thread of
	// its own and takes turns on all of them, and on a single thread so does an expert.
	fewestThreads = 4
)

// tuneRuntime suits Go's runtime to a small server, unless the environment has its own settings.
func tuneRuntime() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < fewestThreads {
		runtime.GOMAXPROCS(fewestThreads)
	}
}
