#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

count=0
for folder in "$TOP_SOURCE"/tests/wml/cases/*/; do
    testing "the case in $folder"
    symbols=()
    [[ ! -f $folder/defines ]] || mapfile -t symbols < <(sed 's/^/-D/' "$folder/defines")
    command=(terrac preprocess --bare "${symbols[@]}" "${folder}input.cfg")
    if [[ -f $folder/expected.error ]]; then
        line=$(sed 's/^Line \([0-9]*\):.*/\1/' "$folder/expected.error")
        expect_error "input.cfg:$line: error:" "${command[@]}"
    else
        expect_exit 0 "${command[@]}"
        cmp out "$folder/expected.cfg" || fail "$folder"
    fi
    count=$((count + 1))
done

testing 'enough cases were found'
((count > 60)) || fail "only $count cases were found"
