#!/usr/bin/env bash
# Prints the licence notices of Go and of every module in the program, for the platform
# that GOOS and GOARCH name. A module without one is an error.
set -euo pipefail
shopt -s nullglob nocaseglob
cd "$(dirname "$0")/../../.."

notice() {
	local name=$1 dir=$2
	local files=("$dir"/{licen[cs]e,copying,notice}* "$dir"/*-licen[cs]e*)
	((${#files[@]})) || { echo "$name has no licence file." >&2 && exit 1; }
	printf '==== %s ====\n\n' "$name"
	for file in "${files[@]}"; do
		[[ -d $file || $file == *.go ]] || { cat "$file" && echo; }
	done
}

notice "$(go env GOVERSION)" "$(go env GOROOT)"
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/president |
	sort -u | while read -r path version dir; do notice "$path $version" "$dir"; done
