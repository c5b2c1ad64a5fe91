package network

// Every arm64 processor has the NEON instructions that these use.

//go:noescape
func add(n Net, to, from *Sum, rows []Row)

//go:noescape
func score(n Net, sum *Sum, with, without []Row) int
