#!/usr/bin/env bash
# The real window, on an X server of its own.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'terrac without its viewer'
mkdir alone
cp "$TOP_BUILD/terrac" alone/
expect_error "--disable-viewer" env PATH=/nonexistent alone/terrac view

testing 'no display, a wrong option, a missing map and a missing font'
[[ -x $TOP_BUILD/terrac-view ]] || skip "the viewer is not built"
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER GDK_SCALE
expect_error "terrac render" terrac view
expect_exit 2 terrac view --size 3

# SDL, D-Bus and Xlib keep memory until the end. reload_test looks for leaks of ours.
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 DBUS_SESSION_BUS_ADDRESS=disabled:
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
expect_error "absent.map" env SDL_VIDEODRIVER=dummy terrac view absent.map
expect_error "TERRAC_FONT" env SDL_VIDEODRIVER=dummy TERRAC_FONT=absent.ttf terrac view --bare

testing 'the window, driven by keys and the mouse'
need_program Xvfb
need_program xdotool
PYTHONPATH=$TOP_SOURCE/tests/support /usr/bin/python3 -B "$TOP_SOURCE/tests/viewer/drive_window.py"
