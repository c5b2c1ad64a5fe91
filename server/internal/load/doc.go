// Package load holds the benchmarks that put a crowd on the real program, over
// real SSH on loopback. They need Linux, take minutes, and are described in
// docs/measurements.md.
package load
