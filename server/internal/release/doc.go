// Package release holds the tests that today's program still does what each release
// did. They compare the real binary, as seen from outside, with
// a folder of testdata that the release itself wrote.
// docs/architecture.md has the promises.
package release
