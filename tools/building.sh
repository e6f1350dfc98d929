# shellcheck shell=bash
# Configures, makes and tests in the folder $BUILD. It is sourced at the top of the source folder.

# configure_once [OPTION...]
configure_once() {
    [[ configure -nt configure.ac ]] || { autoreconf --install >/dev/null 2>&1 || autoreconf -i; }
    mkdir -p "$BUILD"
    local source_folder=$PWD
    [[ -f $BUILD/Makefile ]] || (cd "$BUILD" && "$source_folder/configure" --quiet "$@")
}

# make_quietly [TARGET|VARIABLE=VALUE...]
make_quietly() {
    make -s -C "$BUILD" -j"$(nproc)" --no-print-directory "$@"
}

# run_tests [VARIABLE=VALUE...]: Automake's summary, in one line, after the reason for each skip.
run_tests() {
    local status=0
    rm -f "$BUILD/test-suite.log"
    make_quietly "${TEST_TARGET:-check}" VERBOSE=1 "$@" || status=$?
    count() { awk -v key="$1:" '$1 == "#" && $2 == key {print $3; exit}' "$BUILD/test-suite.log"; }
    [[ -f $BUILD/test-suite.log ]] || return 1
    grep -h '^SKIPPED' "$BUILD/test-suite.log" | sort | uniq -c >&2 || true
    echo "$(count PASS) passed, $(($(count FAIL) + $(count ERROR))) failed, $(count SKIP) skipped"
    if [[ ${NO_SKIPS:-} && $(count SKIP) != 0 ]]; then status=1; fi
    return "$status"
}
