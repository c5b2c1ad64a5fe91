//go:build !amd64 && !arm64

package network

func add(n Net, to, from *Sum, rows []Row) { addPlainly(n, to, from, rows) }

func score(n Net, sum *Sum, with, without []Row) int { return scorePlainly(n, sum, with, without) }
