#!/usr/bin/env bash
# usage: bare-roots.sh TARBALL [FOLDER]
# Needs root and Debian's mirror, so CI leaves it out. Makes bare roots of Debian 12 and 13 with
# only python3 and make added, and tries the tarball in each. With FOLDER, the roots stay there for
# the next run.
set -euo pipefail

fail() {
  echo "error: $*" >&2
  exit 2
}

[[ $# -ge 1 && $# -le 2 && -f $1 ]] || fail "usage: $0 TARBALL [FOLDER], after ./x package"
[[ $(id -u) -eq 0 ]] || fail "debootstrap and chroot need root"
command -v debootstrap >/dev/null || fail "install the package debootstrap"

tarball=$1
if [[ $# -eq 2 ]]; then
  roots=$2
  mkdir -p "$roots"
else
  roots=$(mktemp -d)
  trap 'rm -rf --one-file-system "$roots"' EXIT
fi

# make_root SUITE FOLDER
make_root() {
  local mirror
  # shellcheck disable=SC2016 # apt fills it in.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt knows no mirror of Debian; run apt-get update"
  rm -rf --one-file-system "$2" "$2.partial"
  # In its own namespace, so that an interruption leaves nothing mounted.
  unshare --mount debootstrap --variant=minbase --include=python3,make "$1" "$2.partial" \
    "$mirror" >"$2.log" || fail "debootstrap failed: $(tail -n 3 "$2.log")"
  mv "$2.partial" "$2"
}

failed=()
for suite in bookworm trixie; do
  root=$roots/$suite
  [[ -d $root ]] || make_root $suite "$root"
  rm -rf "$root/tmp/try"
  cp -r "$(dirname "$0")/Inputs/bare-root" "$root/tmp/try"
  cp "$tarball" "$root/tmp/try"
  chown -R nobody "$root/tmp/try"
  echo "-- Debian $(cat "$root/etc/debian_version")"
  unshare --mount-proc="$root/proc" chroot --userspec=nobody:nogroup "$root" \
    env -i PATH=/usr/bin:/bin sh /tmp/try/try.sh || failed+=("$suite")
  without_proc=$(chroot "$root" "/tmp/try/my tools/bin/xise-run" /tmp/try/app 2>&1) || true
  [[ $without_proc == *"/proc is not mounted"* ]] || failed+=("$suite, without /proc")
done
[[ ${#failed[@]} -eq 0 ]] || fail "the tarball does not work in ${failed[*]}"
echo "The tarball works in both roots"
