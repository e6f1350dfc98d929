#!/usr/bin/env bash
# Each numbered folder holds files as that version of the formats stored them. They are never edited:
# every later terrac must read them to the same result.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

for stored in "$TOP_SOURCE"/tests/formats/*/; do
    testing "the tables in $stored"
    terrac render --tables "$stored/bundle" "$stored/lake.map" -o day.png
    terrac render --tables "$stored/bundle" "$stored/lake.map" --time night -o night.png
    digest day.png night.png | diff - "$stored/pictures.tsv"

    testing "the feature map and settings in $stored"
    world=(--size 20x16 --fair)
    [[ $stored != */1/ ]] || world=(--size 14x12)
    terrac convert "$stored/world.xml" -o - | diff - "$stored/world.map"
    terrac generate --seed 3 "${world[@]}" --settings "$stored/settings.xml" -o - | diff - "$stored/world.map"

    # A Tiled map's properties have only one version.
    [[ $stored == */1/ ]] || continue
    testing "the Tiled maps in $stored"
    for export in lake.tmx lake.tmj sheets.tmx sheets.tmj; do
        terrac convert "$stored/$export" -o - | diff - "$stored/lake.map"
    done
done
