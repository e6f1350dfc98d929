#!/usr/bin/env bash
# An image that an earlier release cut is still known by its seal.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'a new cut replaces an image with a seal of version 1'
cp "$TOP_SOURCE/tests/formats/1/sealed.png" .
flat_png blue.png 0000ff 1 1
terrac cut -q blue.png -o sealed --variations 1
expect_equal "$(colour_at sealed.png 36 36)" 0000ff
