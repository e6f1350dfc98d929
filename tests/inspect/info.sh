#!/usr/bin/env bash
# terrac info: what a map or a scenario holds.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# values KEY...: of the JSON in `out`, a line each.
values() {
    /usr/bin/python3 -c 'import json, sys
answer = json.load(open("out"))
for key in sys.argv[1:]:
    print(json.dumps(answer[key]))' "$@"
}

mkdir Moss Unused
printf '%s\n' '[terrain_type]' string=^Yh 'name= _ "building^<b>Mossy</b> hut"' gives_income=yes '[/terrain_type]' >Moss/_main.cfg
printf '%s\n' '[terrain_type]' string=Yu '[/terrain_type]' >Unused/_main.cfg
cat >a.map <<'END'
Ww, Ww,   Ww,      Gg^Vh,   Ww
Ww, 2 Kh, Gg^Vh,   ford Gg, Ww
Ww, Gg,   Gg^Yh,   1 Kh,    Ww
Ww, Ww,   Ww,      Ww,      Ww
END

testing 'a map, counted inside its border'
expect_exit 0 terrac info --addon Moss --addon Unused a.map --json
expect_empty err
diff <(values width height players villages keeps addons items labels starts terrains) - <<'END'
3
2
2
2
2
["Moss"]
[]
[]
[{"name": "1", "x": 3, "y": 2}, {"name": "2", "x": 1, "y": 1}, {"name": "ford", "x": 3, "y": 1}]
[{"code": "Gg", "name": "Grassland", "count": 2}, {"code": "Kh", "name": "Keep", "count": 2}, {"code": "Gg^Vh", "name": "Grassland, Village", "count": 1}, {"code": "Gg^Yh", "name": "Grassland, Mossy hut", "count": 1}]
END

testing 'a terrain that nothing defines is told of, and is no error'
expect_exit 0 terrac info a.map
expect_in err 'a.map:3: warning:'
expect_in out 'whichever defines Gg^Yh'
expect_exit 0 terrac info a.map --json
expect_equal "$(values unknown_terrains villages | xargs)" '[Gg^Yh] 1'

testing 'a scenario, as it is when play begins'
cat >a.cfg <<'END'
[scenario]
    id=first
    name= _ "scenario name^The <i>First</i>"
    map_file=a.map
    [side]
        controller=human
    [/side]
    [side]
        x,y=1,2
    [/side]
    [item]
        x,y,image=1,1,items/chest.png
    [/item]
    [event]
        name=start
        [label]
            x,y=2,2
            text="<b>Old</b> ""Mill"""
        [/label]
        [label]
            x,y,text=$x,1,Unknown
        [/label]
        [terrain]
            x,y,terrain=2,2,Gg
        [/terrain]
    [/event]
[/scenario]
END
expect_exit 0 terrac info --addon Moss a.cfg --json
expect_in err 'left out: 1 label'
diff <(values id name players sides villages addons items labels) - <<'END'
"first"
"The First"
1
2
1
[]
[{"image": "items/chest.png", "x": 1, "y": 1, "halo": null}]
[{"text": "Old \"Mill\"", "x": 2, "y": 2}]
END
expect_exit 0 terrac info a.cfg
for line in 'The First (first)' '1, of 2 sides' '1,2  side 2' '1,1  items/chest.png' '2,2  Old "Mill"'; do
    expect_in out "$line"
done

testing 'refusals'
expect_exit 2 terrac info
expect_error 'absent.map: error: cannot read' terrac info absent.map
echo 'Gg, Gg' >>a.map
expect_error 'a.map:5: error' terrac info a.map
expect_empty out
