# shellcheck shell=bash
# run_pages GREP_FLAG: runs the pages that have (-l) or lack (-L) a command with --game.
run_pages() {
    local page pages
    mapfile -t pages < <(grep "$1" -E '^\$ .*--game' "$TOP_SOURCE"/README.md "$TOP_SOURCE"/docs/*.md)
    ((${#pages[@]})) || fail "there are no such pages"
    for page in "${pages[@]}"; do
        testing "the commands of ${page#"$TOP_SOURCE"/}"
        env -C "$(mktemp -d page.XXXXXX)" /usr/bin/python3 "$TOP_SOURCE/tests/docs/run_page.py" "$page"
    done
}
