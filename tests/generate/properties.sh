#!/usr/bin/env bash
# Every placement rule, over many seeds, from the feature map alone. An argument gives more seeds.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'the placement rules'
/usr/bin/python3 -B "$TOP_SOURCE/tests/generate/properties.py" "$@"
