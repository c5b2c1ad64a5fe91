# The .deb and the .rpm. build.sh sets the variables.
# /var/lib/president is in neither, so that no package manager ever deletes it.
name: president
version: ${VERSION}
arch: ${ARCH}
section: games
maintainer: The President authors
license: MIT
description: |-
  The card game President, played over SSH
  One person runs the server. Everyone else joins with an SSH client, with
  nothing to install and no account. Bots fill the empty seats.

contents:
  - src: ${BINARY}
    dst: /usr/bin/president
    expand: true
    file_info: { mode: 0755 }
  - src: cmd/president/packaging/president.toml
    dst: /etc/president/president.toml
    type: config|noreplace
    file_info: { mode: 0644 }
  - src: cmd/president/packaging/president.service
    dst: /usr/lib/systemd/system/president.service
    file_info: { mode: 0644 }
  - src: dist/president.6.gz
    dst: /usr/share/man/man6/president.6.gz
    file_info: { mode: 0644 }
  - src: dist/completion.bash
    dst: /usr/share/bash-completion/completions/president
    file_info: { mode: 0644 }
  - src: dist/completion.fish
    dst: /usr/share/fish/vendor_completions.d/president.fish
    file_info: { mode: 0644 }
  - src: dist/completion.zsh
    dst: /usr/share/zsh/vendor-completions/_president
    packager: deb
    file_info: { mode: 0644 }
  - src: dist/completion.zsh
    dst: /usr/share/zsh/site-functions/_president
    packager: rpm
    file_info: { mode: 0644 }
  - src: docs/*.md
    dst: /usr/share/doc/president/
    file_info: { mode: 0644 }
  - src: LICENSE
    dst: /usr/share/doc/president/copyright
    file_info: { mode: 0644 }
  - src: ${NOTICES}
    dst: /usr/share/doc/president/NOTICES
    expand: true
    file_info: { mode: 0644 }

scripts:
  postinstall: cmd/president/packaging/postinstall.sh
  preremove: cmd/president/packaging/preremove.sh
  postremove: cmd/president/packaging/postremove.sh

overrides:
  deb:
    depends: [passwd] # sh and deb-systemd-invoke are in essential packages
  rpm:
    depends: [/bin/sh, /usr/sbin/useradd]
