as_root=
[ "$(id -u)" = 0 ] || as_root=sudo

# install_system APT_NAMES DNF_NAMES BREW_NAMES: install with whichever package manager is here.
install_system() {
  if command -v apt-get >/dev/null; then
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $1
  elif command -v dnf >/dev/null; then
    $as_root dnf install -y $2
  elif command -v brew >/dev/null; then
    brew install $3
  else
    echo "Found no apt-get, dnf or brew. Please install $1 and run this again." >&2
    exit 1
  fi
}

# install_stopped SERVICES APT_NAMES DNF_NAMES BREW_NAMES: the same, with servers that tests start
# themselves. Debian and Ubuntu would also run those as services, at once and after each boot.
install_stopped() (
  services=$1
  shift
  [ -n "$services" ] && command -v apt-get >/dev/null || { install_system "$@"; exit; }
  policy=/usr/sbin/policy-rc.d
  if [ ! -e $policy ]; then
    trap '$as_root rm -f $policy' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' | $as_root tee $policy >/dev/null
    $as_root chmod +x $policy
  fi
  install_system "$@"
  if command -v systemctl >/dev/null; then $as_root systemctl --quiet disable $services; fi
)

have() { command -v "$1" >/dev/null; }
is_debian() { grep -qs '^ID=debian' /etc/os-release; }

# want APT_NAMES DNF_NAMES BREW_NAMES: install_wanted takes them all at once, as each call is slow.
apt= dnf= brew= services=
want() { apt="$apt $1" dnf="$dnf $2" brew="$brew $3"; }
want_server() { want "$@" && services="$services $1"; }
install_wanted() { [ -z "$apt" ] || install_stopped "$services" "$apt" "$dnf" "$brew"; }
