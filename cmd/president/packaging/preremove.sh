#!/bin/sh
# On removal dpkg passes "remove" and rpm passes 0. An upgrade leaves the server running
# until the new one is in place.
set -e

case "$1" in
remove | 0)
	if [ -d /run/systemd/system ]; then
		systemctl stop president.service
	fi
	;;
esac
