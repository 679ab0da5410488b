#!/usr/bin/env bash
# usage: from-clone.sh
# Too long for every run: builds a clone of this checkout's HEAD, installs it, deletes the clone and
# builds the example project.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

git clone --quiet "file://$root" "$work/xise"
cd "$work/xise"
./x install "$work/my tools"
cd "$work"
rm -rf xise

PYTHONPATH=$root/test/support /usr/bin/python3 -B - <<'END'
from pathlib import Path
from harness.outside import check_example, without_checkout
check_example(without_checkout(), Path.cwd() / "my tools", Path.cwd())
END
echo "The installation works"
