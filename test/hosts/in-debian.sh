#!/usr/bin/env bash
# usage: in-debian.sh RELEASE FOLDER [COMMAND...]
# Runs a command in a fresh system of a Debian release, such as trixie, at the top of a copy of this
# checkout's last commit. The default is `./x demo` and then `./x test`. FOLDER keeps the system
# with its build, so a second run repeats little. It needs root and debootstrap.
set -euo pipefail

fail() {
  echo "error: $*" >&2
  exit 2
}

[[ $# -ge 2 ]] || fail "usage: $0 RELEASE FOLDER [COMMAND...]"
[[ $(id -u) -eq 0 ]] || fail "making and entering another system needs root"
release=$1 system=$(readlink -m "$2")
checkout=$(readlink -f "$(dirname "$0")/../..")
shift 2
[[ $# -gt 0 ]] || set -- sh -c './x demo && ./x test'

# debootstrap removes its own folder once it has finished.
if [[ ! -e $system/etc/debian_version || -e $system/debootstrap ]]; then
  command -v debootstrap >/dev/null || fail "debootstrap is not installed"
  # shellcheck disable=SC2016 # apt expands this.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no Debian mirror: run apt-get update"
  debootstrap --variant=minbase "$release" "$system" "$mirror"
fi
grep -qx "VERSION_CODENAME=$release" "$system/usr/lib/os-release" ||
  fail "$system holds another release than $release"

# It reaches the mirror as this system does, such as through a proxy.
apt-config dump | sed -n '/^Acquire::\(http\|Check-\)/Ip' >"$system/etc/apt/apt.conf.d/90host"

git init --quiet "$system/root/checkout"
git -C "$system/root/checkout" fetch --quiet "$checkout" HEAD
git -C "$system/root/checkout" checkout --quiet --force --detach FETCH_HEAD

# The mounts end with the command.
# shellcheck disable=SC2016 # The inner shell expands these.
exec unshare --mount sh -ec '
  mount --rbind /dev "$0/dev"
  mount --rbind /proc "$0/proc"
  exec chroot "$0" env -i -C /root/checkout HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"' \
  "$system" "$@"
