#!/usr/bin/env bash
# An add-on reads on Windows what it would read on Linux, and nothing else.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

write_map a.map
write_addon Pond 00ff00
mkdir -p outside Pond/Parts
echo 'secret=yes' >outside/secret.cfg
echo 'part=yes' >Pond/Parts/a-long-file-name.cfg
# Wine shows a link to a folder as a junction.
ln -s ../outside Pond/junction
ln -s Parts Pond/inner

while IFS='|' read -r path message; do
    testing "including $path"
    echo "{$path}" >Pond/try.cfg
    expect_error "$message" terrac preprocess --bare Pond/try.cfg
    expect_empty out
done <<PATHS
./junction/secret.cfg|outside the folders
./..\\outside\\secret.cfg|holds '..'
./Parts\\a-long-file-name.cfg|holds a backslash
Z:$PWD/outside/secret.cfg|there is no
./Z:$PWD/outside/secret.cfg|there is no
./nul|there is no
./Parts/NUL.cfg|there is no
./Parts/a-long-file-name.cfg::\$DATA|there is no
./Parts/a-long-file-name.cfg.|there is no
./parts/a-long-file-name.cfg|capitals count on Linux
./Parts/A-long-file-name.cfg|capitals count on Linux
./inner/A-long-file-name.cfg|capitals count on Linux
PATHS

testing 'a junction that stays inside is followed, and #ifhave minds capitals'
printf '{./inner/a-long-file-name.cfg}\n#ifhave ./parts\n#error seen\n#endif\n' >Pond/try.cfg
expect_exit 0 terrac preprocess --bare Pond/try.cfg
expect_in out part

testing 'a folder loads in the order of bytes, which is not that of Windows'
for name in b B2 a _c Z é _final _initial; do
    mkdir -p Pond/order
    echo "[x]"$'\n'"name=$name"$'\n'"[/x]" >"Pond/order/$name.cfg"
done
echo '{./order}' >Pond/try.cfg
terrac preprocess --bare Pond/try.cfg >expanded
expect_equal "$(sed -n 's/.*name=//p' expanded | tr -d '"' | xargs)" '_initial B2 Z _c a b é _final'

testing 'an image is not reached by other means'
flat_png outside/images/terrain/secret.png ff0000
for image in '..\..\..\outside\images\terrain\secret.png' "$(windows_path outside/images/terrain/secret.png)" \
    OWN.png own.png. nul '.\own.png' './OWN.png'; do
    plain_rule "$image" >Pond/rules.cfg
    terrac render -q --bare --addon Pond a.map -o out.png
    expect_equal "$image $(colour_at out.png 60 60)" "$image 000000"
done

testing 'check reports the capitals that would break on Linux'
plain_rule OWN.png >Pond/rules.cfg
expect_exit 1 terrac check --bare --addon Pond --strict
expect_in out 'terrain/OWN.png is spelled terrain/own.png on disk'
plain_rule own.png >Pond/rules.cfg
mv Pond/images Pond/Images
expect_exit 1 terrac check --bare --addon Pond --strict
expect_in out 'is spelled Images/terrain on disk'
mv Pond/Images Pond/images

testing 'but the user may name an add-on in any capitals'
terrac render --bare --addon POND A.MAP -o out.png
expect_equal "$(colour_at out.png 60 60)" 00ff00
