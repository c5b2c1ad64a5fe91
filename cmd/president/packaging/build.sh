#!/usr/bin/env bash
# Builds static binaries into dist/, each with its licence notices, and a .deb and an
# .rpm for each Linux target.
#
#   build.sh [TARGET...]    such as linux/arm64; every target by default
#
# VERSION overrides the version that is taken from git.
set -euo pipefail
cd "$(dirname "$0")/../../.."

nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
all=(linux/amd64 linux/arm64 linux/armv7 darwin/amd64 darwin/arm64 windows/amd64)

# Prints 1.2.0 on the tag v1.2.0, and 1.2.0+3.gabc1234 three commits later, which
# package managers take for an upgrade.
git_version() {
	local described
	described=$(git describe --tags --match 'v[0-9]*' 2>/dev/null) ||
		described=v0.0.0-$(git rev-list --count HEAD)-g$(git rev-parse --short HEAD) ||
		{ echo "Outside a git checkout, set VERSION." >&2 && return 1; }
	sed -E 's/^v//; s/-([0-9]+)-g/+\1.g/' <<<"$described"
}

build() {
	local os=${1%/*} arch=${1#*/}
	local binary=dist/president-$os-$arch
	local notices=$binary.notices.txt
	[[ $os != windows ]] || binary+=.exe

	CGO_ENABLED=0 GOOS=$os GOARCH=${arch%v7} GOARM=7 \
		go build -trimpath -ldflags "-s -w -X main.stampedVersion=$VERSION" -o "$binary" ./cmd/president
	CGO_ENABLED=0 GOOS=$os GOARCH=${arch%v7} cmd/president/packaging/notices.sh >"$notices"
	echo "built $binary"

	[[ $os == linux ]] || return 0
	for format in deb rpm; do
		ARCH=${arch/armv7/arm7} BINARY=$binary NOTICES=$notices \
			go run "$nfpm" package --config cmd/president/packaging/nfpm.yaml --packager "$format" --target dist/
	done
}

(($#)) || set -- "${all[@]}"
for target; do
	if [[ " ${all[*]} " != *" $target "* ]]; then
		echo "There is no target $target; choose from: ${all[*]}" >&2
		exit 2
	fi
done

VERSION=${VERSION:-$(git_version)}
export VERSION
mkdir -p dist
gzip -9n <cmd/president/packaging/president.6 >dist/president.6.gz
for shell in bash zsh fish; do
	go run ./cmd/president completion $shell >dist/completion.$shell
done
for target; do
	build "$target"
done
rm dist/president.6.gz dist/completion.*
