#!/usr/bin/env bash
# A site as that version of the ledger left it, less Leaflet, is still known as a gallery's own.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir leaflet
touch leaflet/leaflet.{js,css}
export TERRAC_LEAFLET=$PWD/leaflet

for stored in "$TOP_SOURCE"/tests/formats/*/gallery; do
    testing "a new gallery takes the place of $stored"
    rm -rf site fresh
    cp -r --no-preserve=mode "$stored" site
    cp "$stored/../lake.map" other.map
    terrac gallery -q --tables "$stored/../bundle" other.map -o site
    terrac gallery -q --tables "$stored/../bundle" other.map -o fresh
    diff -r site fresh
done
