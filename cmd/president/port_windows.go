package main

import "golang.org/x/sys/windows"

// Winsock has errors of its own. It never returns those that package syscall names as on Unix.
const (
	errPortInUse     = windows.WSAEADDRINUSE
	errPortForbidden = windows.WSAEACCES

	allowedPort = "a port that Windows has not reserved"
)
