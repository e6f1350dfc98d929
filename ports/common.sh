# shellcheck shell=bash
# Sourced first by each port, ports/NAME. A port installs what it lacks and builds in build/NAME; given
# the word "test", it then runs its tests. This moves to the top of the source folder, and sets:
#   BUILD      the port's folder
#   PREFIX     where its libraries go; pkg-config looks nowhere else
#   DOWNLOADS  where all ports keep what they fetch
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/building.sh
source tools/building.sh
# shellcheck source=ports/libraries.sh
source ports/libraries.sh

# These are meant for the native build.
unset CC CFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH

DOWNLOADS=$(realpath -m "${BUILD:-build}/downloads")
BUILD=$(realpath -m "${BUILD:-build}/$(basename "$0")")
PREFIX=$BUILD/libraries
export PKG_CONFIG_LIBDIR=$PREFIX/lib/pkgconfig

install_packages "${PORT_PACKAGES[@]}"
