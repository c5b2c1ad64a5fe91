//go:build unix

package main

import "syscall"

const (
	errPortInUse     = syscall.EADDRINUSE
	errPortForbidden = syscall.EACCES

	allowedPort = "a port above 1023"
)
