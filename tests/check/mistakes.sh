#!/usr/bin/env bash
# Forty mistakes that authors make, each beside its correction.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

need_game 1.18

testing 'each mistake is found, and no correction gets a warning'
/usr/bin/python3 "$TOP_SOURCE/tests/check/mistakes.py" "$TOP_SOURCE/tests/check/mistakes" "$GAME"
