#!/usr/bin/env bash
# The example game, on an X server of its own.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/library/common.sh
source "$TOP_SOURCE/tests/library/common.sh"

pkg-config --exists sdl2 || skip 'SDL2 is not installed'
read -ra sdl <<<"$(pkg-config --cflags --libs sdl2)"
build_program "$TOP_SOURCE/examples/game.c" game "${sdl[@]}"
# SDL, D-Bus and Xlib keep memory until the end.
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 DBUS_SESSION_BUS_ADDRESS=disabled:
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

testing 'a missing map, and no display'
expect_error 'absent.map: error' ./game absent.map
expect_error 'cannot go on' env SDL_VIDEODRIVER=x11 ./game

testing 'it moves its water, walks behind trees, digs, scrolls and zooms'
need_program Xvfb
need_program xdotool
PYTHONPATH=$TOP_SOURCE/tests/support /usr/bin/python3 -B "$TOP_SOURCE/tests/library/play_game.py"
