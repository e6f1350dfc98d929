#!/usr/bin/env bash
# The npm package, installed from its archive. The native program says what it should give.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'the archive installs, and needs nothing else'
echo '{"type": "module"}' >package.json
npm install --silent --offline --no-audit --no-fund "$TOP_BUILD"/web/terrac-*.tgz

testing "the example draws what the program's map and rules give"
cp node_modules/terrac/example.js .
expect_exit 0 node example.js
expect_in out 'Its box has 72 by 72 pixels.'
echo '{NEW:BASE Ww frozen/ice}' >winter.cfg
terrac generate --seed 7 --size 30x20 -o - | awk -F ', ' -v OFS=', ' 'NR == 11 {$16 = "Kh"} 1' >keep.map
terrac render --rules winter.cfg keep.map -o native.png
expect_same_pixels world.png native.png

testing 'its types take a right call, and refuse a wrong one'
cat >typed.ts <<'END'
import { start, type Pixels } from 'terrac';
const terrac = await start();
export const pixels: Pixels = terrac.draw({ x: 0, y: 0, width: 1, height: 1 });
export const line: number | undefined = terrac.ask('explain', { x: 1, y: 1 }).images[0]?.rule.line;
// @ts-expect-error A terrain is a code.
terrac.setHex({ x: 1, y: 1 }, 5);
END
node "$TOP_SOURCE/src/web/node_modules/typescript/bin/tsc" --noEmit --strict --skipDefaultLibCheck \
    --module nodenext --target es2022 typed.ts

testing 'each request'
mkdir -p files/art/terrain
/usr/bin/python3 - <<'END'
from PIL import Image
picture = Image.effect_mandelbrot((72, 72), (-2, -1.5, 1, 1.5), 50).convert("RGB")
picture.save("files/art/terrain/photo.jpg")
picture.save("files/art/terrain/lossy.webp")
picture.convert("1").save("files/art/terrain/rare.png")
END
cp "$TOP_SOURCE/tests/web/requests.js" .
TOP_SOURCE=$TOP_SOURCE node requests.js

need_browser
testing 'a web game imports it, and draws on a canvas'
drive_browser "$TOP_SOURCE/tests/web/served.py"
terrac generate --seed 3 --size 12x10 -o native.png
expect_same_pixels canvas.png native.png

for release in 1.18 1.16; do
    need_game "$release"
    testing "Freelands has the digest of $release"
    map=data/multiplayer/maps/2p_The_Freelands.map
    node --input-type=module - "$GAME" "$map" >freelands.png <<'END'
import { addFolder, start } from 'terrac';
const terrac = await start();
addFolder(terrac, process.argv[2], 'game');
terrac.open({ sources: { game: 'game' }, map: { path: `game/${process.argv[3]}` } });
process.stdout.write(terrac.ask('png', {}).bytes);
END
    expect_in "$TOP_SOURCE/tests/game/screenshots-$release.tsv" "$map"$'\t'"$(digest freelands.png)"
done
