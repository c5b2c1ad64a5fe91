#!/bin/sh
# On removal dpkg passes "remove" and rpm passes 0. An upgrade leaves the server running
# until the new one is in place.
set -e

if [ -d /run/systemd/system ]; then
	case "$1" in
	remove) deb-systemd-invoke stop president.service || true ;; # asks policy-rc.d first
	0) systemctl stop president.service || true ;;
	esac
fi
