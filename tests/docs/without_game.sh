#!/usr/bin/env bash
# The manual's commands do what it shows, and its links lead somewhere.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/docs/pages.bash
source "$TOP_SOURCE/tests/docs/pages.bash"

run_pages -L

testing 'links lead somewhere'
for page in "$TOP_SOURCE"/README.md "$TOP_SOURCE"/docs/*.md; do
    while read -r target; do
        [[ -e ${page%/*}/$target ]] || fail "$page links to $target"
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page" || (($? == 1)))
done
