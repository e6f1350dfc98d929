#!/usr/bin/env bash
# Why images are not found: the message names the cause, and not only the missing file.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

testing 'render says in one line that rules were dropped'
make_addon Moss Moss my/moss "$(layer my/mos)" "$(layer fern)"
for _ in fresh cached; do
    expect_exit 0 terrac render --bare --addon Moss a.map a.map --quiet -o quiet/
    expect_empty err
    expect_exit 0 terrac render --bare --addon Moss a.map -o out.png
    expect_equal "$(<err)" "Moss/_main.cfg:12: warning: 2 of your rules were dropped for a missing \
image, here and at 1 other line: there is no terrain/my/mos.png; 'terrac check' says more [rules-dropped]"
done

testing 'but not of a transition that lacks only some of its images'
put_image art/terrain/my/moss-n.png
echo '{NEW:TRANSITION Gg Ww -300 my/moss}' >edge.cfg
expect_exit 0 terrac render --rules edge.cfg --images art a.map -o out.png
expect_empty err
sed -i s/moss/mos/ edge.cfg
expect_exit 0 terrac render --rules edge.cfg --images art a.map -o out.png
expect_in err 'edge.cfg:1: warning:'

testing 'a link that leaves the add-on'
make_addon Link Link my/moss
mv Link/images/terrain/my outside
ln -s ../../../outside Link/images/terrain/my
expect_exit 0 terrac render --bare --addon Link a.map -o out.png
expect_in err 'Link/images/terrain/my: warning: the images in this folder are left out, since it leads'
rm -r Link/images
ln -s ../Moss/images Link/images
expect_exit 1 terrac check --bare --addon Link
expect_in out 'Link/images: warning: the images in this folder are left out, since it leads'
expect_not_in out 'load a [binary_path]'
expect_layers my/moss --bare --addon Link --images Moss/images a.map

testing 'a folder, or the name of the add-on, in other capitals'
make_addon Case Case moss
mv Case/images/terrain Case/images/Terrain
expect_exit 0 terrac render --bare --addon Case a.map -o out.png
expect_in err 'images/terrain is spelled images/Terrain on disk'
expect_exit 0 terrac render --bare --images Case/images a.map -o out.png
expect_in err 'terrain is spelled Terrain on disk'
mv Case/images Case/Images
expect_exit 1 terrac check --bare --addon Case
expect_in out 'is spelled Images/Terrain on disk'
make_addon Deep Deep my/moss
mv Deep/images/terrain/{my,My}
expect_exit 0 terrac render --bare --addon Deep a.map -o out.png
expect_in err 'terrain/my/moss.png is spelled terrain/My/moss.png on disk'
make_addon Named named moss
expect_exit 0 terrac render --bare --addon Named a.map -o out.png
expect_in err 'Named/_main.cfg:1: warning: the add-on named is spelled Named on disk'

testing 'each folder is found under the first root that has it, also through ".."'
put_image first/terrain/a/one.png second/terrain/b/two.png second/scenery/three.png
flat_png second/terrain/a/one.png ff0000
put three.cfg "$(layer b/two)" "$(layer ../scenery/three)" "$(layer a/one)"
expect_layers 'b/two ../scenery/three a/one' --bare --rules three.cfg --images first --images second a.map
terrac render --bare --rules three.cfg --images first --images second a.map -o out.png
expect_equal "$(colour_at out.png 60 60)" 646464

testing 'a folder without permission'
# Root may read anything, unless it gives that up.
unprivileged=()
if ((EUID == 0)); then
    unprivileged=(setpriv --bounding-set '-dac_override,-dac_read_search')
    "${unprivileged[@]}" true || skip 'root cannot give up its privileges here'
fi
make_addon Shut Shut my/moss
for folder in images/terrain/my images/terrain images; do
    chmod 000 "Shut/$folder"
    expect_exit 0 "${unprivileged[@]}" terrac render --addon Shut a.map -o out.png
    chmod 755 "Shut/$folder"
    expect_in err "Shut/$folder: warning: the images in this folder are left out, since it cannot \
be read: Permission denied"
done
expect_exit 0 terrac render --addon Shut a.map -o out.png
expect_empty err
