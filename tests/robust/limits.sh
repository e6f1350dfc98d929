#!/usr/bin/env bash
# Input past a limit is refused, and the message names the limit.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

/usr/bin/python3 "$TOP_SOURCE/tests/robust/oversized.py" >cases
while IFS='|' read -r folder words; do
    testing "the limit in $folder"
    drawn=("$folder/a.map")
    [[ ! -e $folder/a.cfg ]] || drawn=("$folder/a.cfg" --show all)
    expect_error "$words" terrac render --bare --rules "$folder/_main.cfg" --images "$folder" "${drawn[@]}" -o out.png
    expect_in err '[limit]'
done <cases

testing 'every limit was tried, and none left a picture'
(($(wc -l <cases) > 25))
[[ ! -e out.png ]]

testing 'input exactly at a limit is accepted, and one more is refused'
"$TOP_SOURCE/tests/robust/edges.py"

testing 'a load shows 1,000 warnings'
seq -f '#warning number %g.' 1001 >loud.cfg
expect_exit 0 terrac resolve --bare --rules loud.cfg tiles/a.map
expect_in err 'number 1000.'
expect_not_in err 'number 1001.'

if [[ -n ${EVERY:-} ]]; then
    testing 'compile says when its tables are too large to read back'
    printf -v types 'Ww,%.0s' {1..3000}
    for _ in {1..5200}; do
        printf '[terrain_graphics]\nrotations=a,b,c,d,e,f\n[tile]\nx,y=0,0\ntype=%sGg\n[/tile]\n[/terrain_graphics]\n' "$types"
    done >wordy.cfg
    expect_exit 0 terrac compile --bare --no-cache --rules wordy.cfg -o /dev/null
    expect_in err 'only other programs can read them'
fi

testing 'a file of over 256 MiB'
truncate -s 300M huge.map
expect_error 'limit of 256 MiB' terrac resolve huge.map
echo '{./huge.map}' >huge.cfg
expect_error 'limit of 256 MiB' terrac preprocess --bare huge.cfg
expect_error 'limit of 256 MiB' terrac cut huge.map -o cut/a
mkdir Wordy
ln huge.map Wordy/_main.cfg
expect_error 'limit of 256 MiB' terrac new Wordy --kind village --code ^Vz

testing 'a list of dependencies that is too large is left out, with a warning'
mkdir Needy
touch Needy/_main.cfg
ln huge.map Needy/_info.cfg
expect_exit 0 terrac resolve --bare --addon Needy tiles/a.map
expect_in err 'Needy/_info.cfg cannot be read'
expect_in err 'limit of 256 MiB'

testing "Steam's list of libraries is read up to 1 MiB"
list=home/.steam/steam/steamapps/libraryfolders.vdf
mkdir -p "${list%/*}" disk/steamapps/common/wesnoth/data
touch disk/steamapps/common/wesnoth/data/_main.cfg
printf '"path" "%s"\n' "$PWD/disk" >"$list"
truncate -s 1M "$list"
HOME=$PWD/home expect_exit 0 terrac list games
expect_in out disk/steamapps
truncate -s +1 "$list"
HOME=$PWD/home expect_exit 0 terrac list games
expect_not_in out disk/steamapps
