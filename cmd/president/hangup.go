package main

import (
	"os"
	"os/signal"
	"slices"
	"syscall"

	"golang.org/x/term"
)

// stopSignals is what asks a command to end. It leaves out SIGHUP under nohup, as
// catching a signal stops it from being ignored.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// serverStopSignals has SIGHUP only on a terminal, where it says that the window has
// closed. Elsewhere it asks for a reload.
func serverStopSignals() []os.Signal {
	if onTerminal() {
		return stopSignals()
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM}
}

func onTerminal() bool {
	return slices.ContainsFunc([]*os.File{os.Stdin, os.Stdout, os.Stderr}, isTerminal)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
