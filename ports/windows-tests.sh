# shellcheck shell=bash
# Runs the project's tests under Wine, on the programs as the zip has them. docs/testing.md says which.

# Beside the unit tests. EVERY=1 takes all that ports/windows-left-out.txt does not name.
USUAL_SCRIPTS=('tests/windows/*' 'tests/cli/*' tests/game/screenshots.sh tests/formats/released.sh
    tests/generate/command.sh tests/image/formats.sh tests/robust/confinement.sh)
HELPERS=(tests/image/{animate,convert} tests/match/edit_test)
WINE=/usr/lib/wine/wine64
TRIAL=$BUILD/trial

# One server stays up for all the tests, since starting it takes longer than most of them.
start_wine() {
    export WINEPREFIX=$BUILD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    unset DISPLAY WAYLAND_DISPLAY
    mkdir -p "$WINEPREFIX"
    trap '/usr/lib/wine/wineserver64 -k' EXIT
    /usr/lib/wine/wineserver64 -p
    LC_ALL=C.UTF-8 "$WINE" reg add 'HKCU\Software\Wine' /f /v Version /d win10 >"$BUILD/wine.log" 2>&1
}

# wrap NAME [PROGRAM [VARIABLES]]: the shell tests look for their programs in a build folder.
wrap() {
    mkdir -p "$(dirname "$TRIAL/build/$1")"
    printf '#!/bin/sh\nLC_ALL=C.UTF-8 %s exec %s %s "$@"\n' "${3:-}" "$WINE" "${2:+\"$2\"}" >"$TRIAL/build/$1"
    chmod +x "$TRIAL/build/$1"
}

set_up_trial() {
    local helper
    rm -rf "$TRIAL"
    mkdir -p "$TRIAL/logs"
    unzip -q "$BUILD/terrac-windows.zip" -d "$TRIAL/Мои программы"
    export UNPACKED="$TRIAL/Мои программы/terrac" TOP_SOURCE=$PWD TOP_BUILD=$TRIAL/build WINDOWS_CC=$CC
    wrap terrac "$UNPACKED/terrac.exe"
    wrap terrac-view "$UNPACKED/terrac-view.exe"
    wrap wine
    # Test programs do not lie beside the bundle and the DLLs.
    local variables="TERRAC_BUNDLE='$PWD' WINEPATH='Z:$BUILD'"
    wrap unit '' "$variables"
    for helper in "${HELPERS[@]}"; do wrap "$helper" "$BUILD/$helper.exe" "$variables"; done
    cp "$BUILD/config.h" "$TOP_BUILD"
    $CC -municode tests/windows/launch.c -o "$TOP_BUILD/launch.exe"
    cp -rs "$PWD/tests" "$TRIAL"
    rm "$TRIAL/tests/lib.sh"
    cat tests/lib.sh tests/windows/without-drive.bash >"$TRIAL/tests/lib.sh"
}

# left_out TEST: prints the names of its cases that cannot run, or * for all.
left_out() {
    local pattern name
    while IFS='|' read -r pattern name; do
        # shellcheck disable=SC2053 # It is meant as a pattern.
        [[ $1 != $pattern ]] || echo "$name"
    done < <(grep '^[a-z]' ports/windows-left-out.txt)
}

is_chosen() {
    local pattern
    [[ $(left_out "$1") != '*' ]] || return 1
    [[ $1 == *.sh && ! ${EVERY:-} ]] || return 0
    for pattern in "${USUAL_SCRIPTS[@]}"; do
        # shellcheck disable=SC2053
        [[ $1 != $pattern ]] || return 0
    done
    return 1
}

# cut_script TEST: puts a copy in the trial's folder, with blank lines for the cases that are left out.
cut_script() {
    rm "$TRIAL/$1"
    NAMES=$(left_out "$1") awk 'BEGIN { for (n = split(ENVIRON["NAMES"], names, "\n"); n; n--) cut[names[n]] }
        /^testing / { is_cut = substr($0, 10, length($0) - 10) in cut }
        { print is_cut ? "" : $0 }' "$1" >"$TRIAL/$1"
}

run_one() {
    local log=$TRIAL/logs/${1//\//-}.log command=("$TOP_BUILD/unit" "$BUILD/$1") started=$SECONDS
    [[ $1 != *.sh ]] || command=(bash "$TRIAL/$1")
    # To the tests themselves, EVERY would mean every map and the slowest cases.
    if EVERY='' PORT_SAMPLE=1 timeout 900 "${command[@]}" </dev/null >"$log" 2>&1; then
        echo "PASS: $1, $((SECONDS - started)) s"
    else
        echo "FAIL: $1"$'\n'"$(tail -n 25 "$log")"
    fi
}

# test_under_wine [TEST...]
test_under_wine() {
    local test tests=("$@") programs=("${HELPERS[@]/%/.exe}")
    install_packages wine64 unzip "${PORT_TEST_PACKAGES[@]}"
    [[ -z ${EVERY:-} ]] || install_packages "${TEST_PACKAGES[@]}"
    # shellcheck disable=SC2016 # The variable is make's to expand.
    (($#)) || for test in tests/windows/*.sh $(make_quietly --eval 'list: ; @echo $(TESTS)' list); do
        if is_chosen "$test"; then tests+=("$test"); fi
    done
    for test in "${tests[@]}"; do [[ $test == *.sh ]] || programs+=("$test"); done
    make_quietly "${programs[@]}"
    set_up_trial
    for test in "${tests[@]}"; do [[ $test != *.sh ]] || cut_script "$test"; done
    start_wine
    export BUILD TRIAL
    export -f run_one
    # shellcheck disable=SC2016
    printf '%s\n' "${tests[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'run_one "$0"' | tee "$TRIAL/results"
    local passed
    passed=$(grep -c '^PASS: ' "$TRIAL/results" || true)
    echo "$passed passed, $((${#tests[@]} - passed)) failed"
    ((passed == ${#tests[@]}))
}
