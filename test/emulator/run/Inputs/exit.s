# Exits with 7.

.include "linux.s"

function _start
  exit 7
