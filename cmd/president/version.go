package main

import "runtime/debug"

// stampedVersion is set by packaging/build.sh, to match the packages.
var stampedVersion string

// version is the stamped one, or else what the go command learned from git.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && stampedVersion == "" {
		return info.Main.Version
	}
	return stampedVersion
}
