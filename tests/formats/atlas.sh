#!/usr/bin/env bash
# An atlas of each version is still drawn as the manual says, follows the schema, and is known as ours.
# shellcheck source=tests/atlas/common.sh
source "$(dirname "$0")/../atlas/common.sh"

for stored in "$TOP_SOURCE"/tests/formats/*/atlas; do
    testing "the picture of $stored"
    draw exact "$stored/lake.json" lake day.png
    digest day.png | diff - <(head -n 1 "$stored/../pictures.tsv")

    testing "a new atlas takes the place of $stored"
    rm -rf old fresh
    cp -r --no-preserve=mode "$stored" old
    mkdir fresh
    for folder in old fresh; do
        terrac atlas -q --tables "$stored/../bundle" "$stored/../lake.map" --padding 0 -o "$folder/lake.json"
    done
    diff -r old fresh
done

testing 'the schema'
need_validator
judge valid "$TOP_SOURCE"/tests/formats/*/atlas/lake.json
