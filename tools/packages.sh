# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs. docs/architecture.md gives the reason for each library.

BUILD_PACKAGES=(gcc libc6-dev make autoconf automake libtool pkg-config check libxml2-dev
    libdeflate-dev libpng-dev zlib1g-dev libzstd-dev libxxhash-dev libjpeg-dev
    libwebp-dev libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev fonts-dejavu-core libjs-leaflet)
TEST_PACKAGES=(git python3 python3-pil python3-numpy libxml2-utils xvfb xauth xdotool x11-apps tiled
    chromium)
LINT_PACKAGES=(clang clang-format clang-tidy shellcheck eslint)
FUZZ_PACKAGES=(clang libclang-rt-dev)
GAME_PACKAGES=(wesnoth-1.16-{core,data,did,dm,dw,ei,httt,l,low,nr,sof,sota,sotbe,thot,trow,tsg,ttb,utbs})

install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. You need the likes of: $*" >&2
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}
