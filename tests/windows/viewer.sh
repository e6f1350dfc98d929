#!/usr/bin/env bash
# The viewer draws and reloads. SDL's dummy driver saves each frame, so no window opens.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

export SDL_VIDEODRIVER=dummy SDL_VIDEO_DUMMY_SAVE_FRAMES=1
viewer=$(windows_path "$UNPACKED/terrac-view.exe")

# await_colour RRGGBB: in the middle of the latest frame.
await_colour() {
    /usr/bin/python3 - "$1" <<'PYTHON'
import glob, os, sys, time
from PIL import Image
deadline = time.monotonic() + 120
while time.monotonic() < deadline:
    try:
        frame = Image.open(max(glob.glob("SDL_window*.bmp"), key=os.path.getmtime)).convert("RGB")
        if "%02x%02x%02x" % frame.getpixel((frame.width // 2, frame.height // 2)) == sys.argv[1]:
            sys.exit(0)
    except (OSError, ValueError):
        pass
    time.sleep(0.2)
sys.exit("never saw " + sys.argv[1])
PYTHON
}

stop() {
    kill "$1"
    wait "$1" || true
}

testing 'the view command hands over to the viewer, and gives its message and status'
expect_error 'my maps/absent.map: error' terrac view 'my maps\absent.map'

testing 'a saved image, a rule file that is replaced, and a map in other capitals'
write_addon 'Мои дополнения/Pond' 00ff00
write_map a.map
flat_png 'Мои дополнения/Pond/images/terrain/hill.png' ff0000
wine "$TOP_BUILD/launch.exe" "$viewer" --still --size 640x400 --bare --addon 'Мои дополнения\Pond' A.MAP 2>err &
await_colour 00ff00
flat_png 'Мои дополнения/Pond/images/terrain/own.png' 0000ff
await_colour 0000ff
write_map a.map Hh
{ plain_rule hill.png type=Hh && plain_rule own.png; } >saving
mv saving 'Мои дополнения/Pond/rules.cfg'
await_colour ff0000
write_map a.map Gg
await_colour 0000ff
stop $!

testing "a map that is dropped on the icon opens with the installed game and the add-on around it"
need_game
write_addon Lake ff00ff
sed -i 's/^\[terrain_graphics\]$/&\nprecedence=-1000/' Lake/rules.cfg
printf '#ifnhave core/units.cfg\n#error this is not the game\n#endif\n' >>Lake/_main.cfg
write_map Lake/maps/a.map
wine "$TOP_BUILD/launch.exe" --desktop "$viewer" "$(windows_path Lake/maps/a.map)" &
await_colour ff00ff
stop $!
