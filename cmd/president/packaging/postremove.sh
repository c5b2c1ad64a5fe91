#!/bin/sh
# The data folder stays, and so does the user who owns it. The service stays enabled
# for as long as the config file does, so that installing again brings both back.
set -e

case "$1" in
purge | 0) rm -f /etc/systemd/system/multi-user.target.wants/president.service ;;
esac
if [ -d /run/systemd/system ]; then
	systemctl daemon-reload || true
fi
