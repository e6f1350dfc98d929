#!/usr/bin/env bash
# The zip is whole: a program can link its DLL, and terrac finds its font, codecs and licences.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

testing 'the example of the library runs on the DLL, which finds the bundle beside itself'
$WINDOWS_CC "$TOP_SOURCE/examples/island.c" -I"$UNPACKED/library" -L"$UNPACKED/library" -lterrac -o island.exe
mkdir pictures
WINEPATH=$(windows_path "$UNPACKED") wine island.exe 'pictures\island.webp' >images
expect_in images terrain/
expect_in pictures/island.webp WEBP

testing 'the DLL exports just what the header declares'
grep -oP '\bterrac_\w+(?=\()' "$UNPACKED/library/terrac.h" | sort -u >declared
x86_64-w64-mingw32-objdump -p "$UNPACKED/libterrac.dll" | grep -oP '^\s+\[ *\d+\] \K\w+$' | sort | diff - declared

testing "nothing needs a DLL that is neither in the zip nor Windows' own"
for file in "$UNPACKED"/*.{exe,dll}; do x86_64-w64-mingw32-objdump -p "$file"; done | sed -n 's/.*DLL Name: //p' >needed
while read -r name; do
    [[ -f $UNPACKED/$name || ${name,,} =~ ^(advapi32|gdi32|imm32|kernel32|msvcrt|ntdll|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$ ]] ||
        fail "$name is missing"
done <needed

testing 'a label is written with the font'
write_map a.map
printf '[multiplayer]\nmap_data="%s"\n[label]\nx,y=1,1\ntext="Мост"\n[/label]\n[/multiplayer]\n' "$(cat a.map)" >a.cfg
expect_exit 0 terrac render a.cfg --show labels -o label.png
expect_empty err
terrac render a.cfg -o plain.png
expect_exit 1 cmp label.png plain.png
