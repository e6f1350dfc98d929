# shellcheck shell=bash
# Under Wine, this is added to tests/lib.sh. There /tmp is Z:/tmp, and most tests expect the first.
eval "$(declare -f expect_in | sed '1s/expect_in/expect_in_as_it_is/')"
expect_in() {
    local text
    text=$(sed 's|Z:/|/|g' "$1" | tr -d '\0')
    [[ -n $2 && $text == *"$2"* ]] || expect_in_as_it_is "$@"
}
