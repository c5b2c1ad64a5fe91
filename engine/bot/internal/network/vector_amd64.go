package network

import "golang.org/x/sys/cpu"

// Without AVX2, the routines in assembly jump to their plain twins.
var hasAVX2 = cpu.X86.HasAVX2 //nolint:unused // the assembly reads it

//go:noescape
func add(n Net, to, from *Sum, rows []Row)

//go:noescape
func score(n Net, sum *Sum, with, without []Row) int
