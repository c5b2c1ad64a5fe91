#!/bin/sh
# dpkg passes "configure" and the version that it last configured, if any. rpm passes
# how many versions are now installed.
set -e

data=/var/lib/president

getent passwd president >/dev/null ||
	useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin president
install -d -o president -g president -m 0700 "$data"

# An upgrade respects a host who has turned the service off.
case "$1:${2-}" in
configure: | 1:) first=true ;;
*) first=false ;;
esac

# Neither a masked unit nor a server that cannot start may leave the package half installed.
if $first && command -v systemctl >/dev/null; then
	systemctl enable president.service || true
fi
if [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
	case "$1" in
	[0-9]*)
		if systemctl --quiet is-enabled president.service; then
			systemctl restart president.service || true
		else
			systemctl try-restart president.service || true
		fi
		;;
	# Debian's helper does the same, if policy-rc.d allows it.
	*) deb-systemd-invoke restart president.service || true ;;
	esac
fi
