# shellcheck shell=bash
# Runs the project's own tests on the ARM or the musl build.

# The programs, beside terrac, that shell tests run.
TEST_HELPERS=(tests/image/{animate,convert} tests/robust/failing_{terrac,library} tests/match/edit_test)

# These patterns choose among the tests that Automake lists.
USUAL_TESTS=('*_test' 'tests/cli/*' tests/game/screenshots.sh tests/generate/command.sh
    tests/formats/released.sh tests/image/formats.sh)
# This unit test takes longer than all the others together.
SLOW_TESTS=(tests/match/edit_test)
# These try the project's tools, another port, or what a native `make install` installs.
NEVER_TESTS=('fuzz/*' 'tests/action/*' 'tests/harness/*' 'tests/web/*' tests/bundle/paint.sh 'tests/library/*.sh')

# matches TEXT PATTERN...
matches() {
    local pattern
    for pattern in "${@:2}"; do
        # shellcheck disable=SC2053 # It is meant as a pattern.
        [[ $1 != $pattern ]] || return 0
    done
    return 1
}

choose_tests() {
    local test
    # shellcheck disable=SC2016 # The variable is make's to expand.
    for test in $(make_quietly --eval 'list-tests: ; @echo $(TESTS)' list-tests); do
        if matches "$test" "${NEVER_TESTS[@]}"; then continue; fi
        if [[ -z ${EVERY:-} ]] && matches "$test" "${SLOW_TESTS[@]}"; then continue; fi
        if [[ ${EVERY:-} ]] || matches "$test" "${USUAL_TESTS[@]}"; then echo -n "$test "; fi
    done
}

# test_unix [VARIABLE=VALUE...]: the arguments go to make, and may name other TESTS.
test_unix() {
    install_packages "${PORT_TEST_PACKAGES[@]}"
    [[ -z ${EVERY:-} ]] || install_packages "${TEST_PACKAGES[@]}"
    local tests
    tests=$(choose_tests)
    # To the tests themselves, EVERY would mean every map and the slowest cases.
    EVERY='' PORT_SAMPLE=1 TEST_TARGET=check-TESTS \
        run_tests TESTS="$tests" check_PROGRAMS="${TEST_HELPERS[*]}" "$@"
}
