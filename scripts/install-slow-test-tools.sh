#!/bin/sh
# Installs the further programs that `make test-slow` drives, unless they are here already.
set -eu
. "$(dirname "$0")/system-packages.sh"

have nginx || have /usr/sbin/nginx || want_server nginx nginx nginx
have caddy || want_server caddy caddy caddy
have promtool || want_server prometheus prometheus prometheus

# Firefox and WebKit, under Debian's names. Elsewhere tests/engines uses what it finds.
if is_debian; then
  have WebKitWebDriver && have Xvfb || want "webkit2gtk-driver xvfb" "" ""
  # Debian has no geckodriver, and without one Firefox is of no use.
  gecko=$(dirname "$0")/../.tools/geckodriver
  if ! have geckodriver && [ ! -x "$gecko/bin/geckodriver" ] && have micromamba; then
    micromamba create -y -q -p "$gecko" --override-channels -c conda-forge geckodriver
  fi
  if have geckodriver || [ -x "$gecko/bin/geckodriver" ]; then
    have firefox-esr || have firefox || want firefox-esr "" ""
  fi
fi

install_wanted
