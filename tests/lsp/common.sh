# shellcheck shell=bash
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# The add-on Moor has one terrain, Zm, and no finding.
mkdir -p Moor/{units,maps}
flat_png Moor/images/terrain/moor/moss.png 308030
for suffix in 2 -n -ne -se -s -sw -nw; do cp Moor/images/terrain/moor/moss{,"$suffix"}.png; done
cat >Moor/_main.cfg <<'END'
[binary_path]
    path=data/add-ons/Moor
[/binary_path]
{~add-ons/Moor/terrain.cfg}
{~add-ons/Moor/units}
END
cat >Moor/terrain.cfg <<'END'
[terrain_type]
    string=Zm
    name=Moss
    symbol_image=moor/moss
[/terrain_type]
# Ground, with its edges.
#define MOOR_GROUND WHAT PICTURES
#arg HEIGHT
-260#endarg
    {NEW:BASE {WHAT} {PICTURES}}
    {NEW:TRANSITION {WHAT} Ww,Gg {HEIGHT} {PICTURES}}
#enddef
{MOOR_GROUND Zm moor/moss}
END
printf '%s\n' '[unit_type]' '    id=Toad' '[/unit_type]' >Moor/units/toad.cfg
printf '%s\n' 'Gg, Gg, Gg, Gg' 'Gg, Zm, 1 Kh, Gg' 'Gg, Gg, Gg, Gg' >Moor/maps/moor.map

# run_cases NAME: runs the Python cases of that name.
run_cases() {
    timeout 600 /usr/bin/python3 -B "$TOP_SOURCE/tests/lsp/$1.py"
}
