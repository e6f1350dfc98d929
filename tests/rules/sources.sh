#!/usr/bin/env bash
# Where rules, images, scenarios and times come from, and in what order. It needs no game.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
expect_image() {
    expect_exit 0 terrac resolve "${@:2}"
    expect_equal "$(grep -A1 '^1,1 ' out | awk 'NR == 2 {print $2}')" "terrain/$1"
}
for name in a b rules scenario campaign night; do flat_png "art/terrain/$name.png" 646464; done
mkdir -p A B/maps B/scenarios

testing "add-ons load in the order of their names, before --rules, and cannot see each other's macros"
{
    printf '#define FROM_A\n#enddef\n#ifndef WITHOUT_A\n'
    plain_rule a.png
    echo '#endif'
} >A/_main.cfg
plain_rule b.png >A/shared.cfg
printf '#ifdef FROM_A\n#error leaked\n#endif\n{~add-ons/A/shared.cfg}\n' >B/_main.cfg
{
    echo '{FROM_A}'
    plain_rule rules.png
} >more.cfg
all=(--bare --images art --rules more.cfg --addon B/ --addon A)
expect_image a.png "${all[@]}" a.map
expect_image b.png "${all[@]}" -D WITHOUT_A a.map
expect_image a.png "${all[@]}" -D WITHOUT_A -U WITHOUT_A a.map
expect_error 'name its folder with --with' terrac resolve --bare --addon B a.map
expect_error 'art/_main.cfg' terrac resolve --bare --addon art a.map
expect_error 'nowhere: error: cannot read this folder' terrac resolve --images nowhere a.map
expect_error 'there is no data/_main.cfg in art' terrac resolve --game=art a.map
expect_exit 2 terrac resolve --game --bare a.map

testing "the user's rules beat the base's, and the user's images replace the base's"
plain_rule rules.png >more.cfg
expect_exit 0 terrac resolve --images art --rules more.cfg a.map
expect_in out terrain/rules.png
expect_not_in out ' -1000 '
flat_png first/terrain/rules.png 102030
terrac render --bare --images first --images art --rules more.cfg a.map -o out.png
expect_equal "$(colour_at out.png 60 60)" 102030
terrac render --bare --images art --rules more.cfg --time 11,-21,400 a.map -o out.png
expect_equal "$(colour_at out.png 60 60)" 6e50ff
expect_error "did you mean 'dusk'" terrac resolve --time dsuk a.map

testing 'campaigns and scenarios'
cp a.map B/maps/inner.map
cat >B/_main.cfg <<WML
[campaign]
    id=Tale
    define=TALE
    [difficulty]
        define=EASY
    [/difficulty]
    [difficulty]
        define=HARD
        default=yes
    [/difficulty]
[/campaign]
#ifdef TALE
#ifdef HARD
$(plain_rule campaign.png)
#endif
{./scenarios}
#endif
WML
cat >B/scenarios/first.cfg <<WML
[scenario]
    id=first
    map_file=inner.map
$(plain_rule scenario.png)
[/scenario]
[scenario]
    id=story
[/scenario]
WML
tale=(--bare --images art --addon B)
expect_image campaign.png "${tale[@]}" B/scenarios/first.cfg
expect_image scenario.png "${tale[@]}" -U HARD B/scenarios/first.cfg
expect_image campaign.png "${tale[@]}" --campaign Tale --scenario first
expect_error "did you mean 'first'" terrac resolve "${tale[@]}" --campaign Tale --scenario frist
expect_error 'no map_data= or map_file=' terrac resolve "${tale[@]}" --campaign Tale --scenario story
expect_error 'there are Tale' terrac resolve "${tale[@]}" --campaign Other a.map

testing 'times of day in a map from the editor'
cat >edited.cfg <<'WML'
current_time=1
map_data="Gg,Gg,Gg
Gg,Gg,Gg"
[time]
    id=noon
[/time]
[time]
    id=midnight
    red=-50
[/time]
[terrain_graphics]
    [tile]
        x,y=0,0
        [image]
            name=a.png
            [variant]
                tod=midnight
                name=night.png
            [/variant]
        [/image]
    [/tile]
[/terrain_graphics]
WML
expect_image night.png --bare --images art edited.cfg
expect_image a.png --bare --images art --time noon edited.cfg
terrac render --bare --images art edited.cfg -o out.png
expect_equal "$(colour_at out.png 60 60)" 326464

testing "a mistake in a scenario's map names the line of the file that holds it"
sed -i '3s/Gg,//' edited.cfg
expect_error 'edited.cfg:3: error: this row has 2 codes' terrac resolve --bare edited.cfg
printf 'Gg,Gg\nGg,Gg\nGg\n' >ragged.map
printf '[multiplayer]\nmap_data="{./ragged.map}"\n[/multiplayer]\n' >included.cfg
expect_error 'ragged.map:3: error' terrac resolve --bare included.cfg

testing 'the first errors of a newcomer come with their likely cause'
mkdir two
cp a.map two/beside.map
printf '[scenario]\nid=%s\nmap_file=beside.map\n[/scenario]\n' a b >two/both.cfg
expect_exit 0 terrac resolve --bare --rules two/both.cfg --scenario b
for _ in fresh cached; do
    expect_exit 0 terrac resolve --bare two/both.cfg
    expect_in err 'the first of 2 scenarios'
done
echo '{NEW:BEACH}' >new.cfg
expect_error 'add --game' terrac resolve --rules new.cfg a.map
expect_error 'cannot come from a pipe' terrac preprocess --bare - <new.cfg
expect_exit 0 terrac resolve --bare --images art/terrain a.map
expect_in err 'one level up'
