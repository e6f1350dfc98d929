# shellcheck shell=bash
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

measure() {
    /usr/bin/python3 "$TOP_SOURCE/tests/author/measure.py" "$@"
}

# listing FOLDER: every file, with a checksum.
listing() {
    (cd "$1" && find . -type f -exec cksum {} + | sort -k 3)
}

# new_of_each_kind FOLDER [OPTION...]: each is named after its kind.
new_of_each_kind() {
    local pair
    for pair in ground:Gzm 'forest:^Fzm' 'village:^Vzm' castle:Czm wall:Xzm 'bridge:^Bzm'; do
        terrac new -q "$@" --kind "${pair%:*}" --code "${pair#*:}" --name "${pair%:*}"
    done
}

expect_no_finding() {
    expect_exit 0 terrac check --strict "$@"
    expect_empty out
    expect_not_in err warning
}
