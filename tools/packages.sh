# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs. docs/architecture.md gives the reason for each library.

BUILD_PACKAGES=(gcc libc6-dev make autoconf automake libtool pkg-config check libxml2-dev
    libdeflate-dev libpng-dev zlib1g-dev libzstd-dev libxxhash-dev libjpeg-dev libcjson-dev libstb-dev
    libwebp-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libraqm-dev fonts-dejavu-core libjs-leaflet)
TEST_PACKAGES=(git python3 python3-pil python3-numpy python3-yaml libxml2-utils xvfb xauth xdotool x11-apps tiled
    chromium chromium-driver python3-selenium python3-jsonschema neovim)
BENCH_PACKAGES=(python3 libisal-dev chromium chromium-driver python3-selenium python3-pil)
LINT_PACKAGES=("${BENCH_PACKAGES[@]}" clang clang-format clang-tidy shellcheck eslint node-typescript flake8 mypy python3-yaml
    mingw-w64-x86-64-dev libc6-dev-arm64-cross)
PORT_PACKAGES=(make autoconf automake libtool pkg-config dpkg-dev xz-utils cmake ninja-build)
PORT_TEST_PACKAGES=(git python3 python3-pil python3-numpy libxml2-utils fonts-dejavu-core libjs-leaflet)
FUZZ_PACKAGES=(clang libclang-rt-dev)
COVERAGE_PACKAGES=(clang libclang-rt-dev llvm)
GAME_1_16_PACKAGES=(wesnoth-1.16-{core,data,did,dm,dw,ei,httt,l,low,nr,sof,sota,sotbe,thot,trow,tsg,ttb,utbs})
GAME_1_18_PACKAGES=(wesnoth-1.18{,-{data,did,dm,dw,ei,httt,l,low,nr,sof,sota,sotbe,thot,trow,tsg,ttb,utbs,wof}})

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# missing_packages PACKAGE...: prints those that are not installed.
missing_packages() {
    local installed package
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || echo "$package"
    done
}

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need the likes of: $*" >&2
        return
    fi
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# debian_mirror CODENAME: prints where this system gets that suite of Debian's, if it does.
debian_mirror() {
    # shellcheck disable=SC2016 # The field is apt's to expand.
    apt-get indextargets --format '$(REPO_URI)' "Codename: $1" 'Identifier: Packages' 'Component: main' |
        sed -n 1p
}

# Debian 12 has 1.18 only in its backports, which the system's own mirror serves too.
add_backports() {
    local mirror backports
    mirror=$(debian_mirror bookworm)
    backports=$(debian_mirror bookworm-backports)
    [[ $mirror && ! $backports ]] || return 0
    local folder
    eval "$(apt-config shell folder Dir::Etc::sourceparts/d)"
    echo "Adding Debian's backports in ${folder}bookworm-backports.list" >&2
    echo "deb $mirror bookworm-backports main" | as_root tee "${folder}bookworm-backports.list" >/dev/null
    as_root apt-get update -qq
}

# install_offered PACKAGE...: installs them all, if this system offers the first.
install_offered() {
    local versions
    versions=$(apt-cache madison "$1")
    if [[ $versions ]]; then install_packages "$@"; else echo "This system has no $1." >&2; fi
}

# Installs each release of the game that this system offers: both on Debian 12, and 1.18 on Debian 13.
install_games() {
    local missing
    missing=$(missing_packages "${GAME_1_16_PACKAGES[@]}" "${GAME_1_18_PACKAGES[@]}")
    [[ $missing ]] && command -v apt-get >/dev/null || return 0
    as_root apt-get update -qq
    add_backports
    install_offered "${GAME_1_16_PACKAGES[@]}"
    install_offered "${GAME_1_18_PACKAGES[@]}"
}

# What the page is built and checked with. Debian has no CodeMirror 6.
install_node_modules() {
    [[ src/web/node_modules/.package-lock.json -nt src/web/package-lock.json ]] && return
    command -v npm >/dev/null || install_packages npm
    (cd src/web && npm ci --silent --ignore-scripts --no-audit --no-fund)
}

# Debian has no actionlint, so it comes from conda-forge, into a folder where tools/lint looks.
install_actionlint() {
    if command -v actionlint >/dev/null || [[ -x build-tools/bin/actionlint ]]; then return; fi
    if ! command -v micromamba >/dev/null; then
        echo "Install actionlint, or micromamba to fetch it with." >&2
        return 1
    fi
    micromamba create -q -y -p "$PWD/build-tools" -c conda-forge actionlint
}
