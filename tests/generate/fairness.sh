#!/usr/bin/env bash
# --fair keeps its promises on 200 seeds, judged from the map alone. An argument gives more seeds.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'each side reaches as many villages first, and the roads join'
/usr/bin/python3 -B "$TOP_SOURCE/tests/generate/fairness.py" "$@"
