// Run by package.sh, in a folder where the package is installed and `files` has some art.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { addFolder, EngineError, start } from 'terrac';

const LAKE = 'Gg, Gg, Gg, Gg, Gg\nGg, Ww, Ww, Hh, Gg\nGg, 1 Kh, Ww, Gs^Fp, Gg\nGg, Gg, Gg, Gg, Gg\n';
const ICE = '{NEW:BASE Ww frozen/ice}\n';
const CLAIM = '[terrain_graphics]\n[tile]\nx,y=0,0\ntype=Ww\nset_no_flag=mine\n[/tile]\n[/terrain_graphics]\n';
const terrac = await start();

function put(files) {
    for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(`files/${path}`), { recursive: true });
        writeFileSync(`files/${path}`, text);
    }
    addFolder(terrac, 'files', '.');
}

function openLake(rules, more = {}) {
    put({ 'lake.map': LAKE, 'my.cfg': rules });
    return terrac.open({ sources: { rules: ['my.cfg'], ...more }, map: { path: 'lake.map' } });
}

function native(words) {
    return execFileSync('terrac', words.split(' '), { cwd: 'files', stdio: 'pipe' });
}

/** With the bundle's files named as the module names them. */
function nativeJson(words) {
    return JSON.parse(native(`${words} --json`).toString(), (key, value) =>
        key === 'file' && value ? value.replace(/^\/.*(?=\/(macros|data)\/)/, 'terrac') : value);
}

function expectNativePicture(words, request = {}) {
    writeFileSync('module.png', terrac.ask('png', request).bytes);
    writeFileSync('native.png', native(`render ${words} -o -`));
    const [ours, theirs] = execFileSync(`${process.env.TOP_SOURCE}/tests/support/digest.py`,
        ['module.png', 'native.png']).toString().split('\n');
    assert.equal(ours, theirs);
}

const whole = () => terrac.draw({ x: 0, y: 0, width: 234, height: 252 }).data;
const refuses = (work, cause) =>
    assert.throws(work, error => error instanceof EngineError && cause.test(error.message));

test('a picture needs a map', () => refuses(whole, /no map is open/));

test('a view is drawn as by the options of render', () => {
    const { times } = openLake(ICE);
    assert.deepEqual(times, nativeJson('list times').items);
    expectNativePicture('--rules my.cfg lake.map --time dusk --scale 0.5 --grid',
        { scale: 0.5, view: { time: 'dusk', grid: true } });
});

test('an area is a part of the whole, and clear outside it', () => {
    openLake(ICE);
    const { data } = terrac.draw({ x: -1, y: 100, width: 11, height: 1 });
    assert.deepEqual([...data], [0, 0, 0, 0, ...whole().subarray(93600, 93640)]);
    assert.equal(data[7], 255);
});

test('JPEG, WebP and rare PNG art is decoded as by the program', () => {
    const tag = (code, image) => `[terrain_graphics]\n[tile]\nx,y=0,0\ntype=${code}\n` +
        `[image]\nlayer=9\nname=${image}\n[/image]\n[/tile]\n[/terrain_graphics]\n`;
    openLake('');
    const before = whole();
    openLake(tag('Ww', 'photo.jpg') + tag('Hh', 'lossy.webp') + tag('Kh', 'rare.png'),
        { images: ['art'] });
    assert.notDeepEqual(whole(), before);
    expectNativePicture('--rules my.cfg --images art lake.map');
    put({ 'art/terrain/photo.jpg': readFileSync('files/art/terrain/photo.jpg').subarray(0, 100) });
    assert.equal(terrac.ask('open', {}).problem.code, 'bad-image');
});

test('tables and a Tiled map are read', () => {
    put({ 'lake.map': LAKE });
    native('compile --pack pack');
    native('convert lake.map -o lake.tmx');
    native('convert lake.map --atlas -o lake.tmj');
    put({});
    for (const path of ['lake.tmx', 'lake.tmj']) {
        terrac.open({ sources: { tables: 'pack/tables.xml' }, map: { path } });
        expectNativePicture('lake.map');
    }
});

test('painting redraws only what it says, and is undone by strokes', () => {
    terrac.open({ sources: {}, map: { text: LAKE } });
    const before = whole();
    const { changed } = terrac.ask('paint', { from: { x: 1, y: 1 }, to: { x: 2, y: 1 }, terrain: 'Dd' });
    terrac.ask('paint', { from: { x: 1, y: 1 }, to: { x: 1, y: 1 }, terrain: 'Dd' });
    whole().forEach((byte, at) => {
        const [x, y] = [(at >> 2) % 234, Math.floor((at >> 2) / 234)];
        assert(byte === before[at] || changed.some(box =>
            x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height));
    });
    assert.equal(terrac.ask('mapText', {}).text, LAKE.replace('Ww, Ww', 'Dd, Dd'));
    put({ 'painted.map': terrac.ask('mapText', {}).text });
    expectNativePicture('painted.map');
    assert.equal(terrac.ask('open', {}).canUndo, true);
    assert.equal(terrac.ask('undo', {}).canUndo, false);
    assert.deepEqual(whole(), before);
    assert.equal(terrac.ask('redo', {}).isEdited, true);
});

test('a changed file replaces the map, but never the painting', () => {
    openLake(ICE);
    terrac.ask('write', { path: 'lake.map', text: LAKE.replace('Hh', 'Mm') });
    assert.equal(terrac.ask('hex', { x: 3, y: 1 }).terrain, 'Mm');
    terrac.setHex({ x: 3, y: 1 }, '^Fp');
    assert.equal(terrac.ask('write', { path: 'lake.map', text: LAKE }).hasConflict, true);
    assert.equal(terrac.ask('hex', { x: 3, y: 1 }).terrain, 'Mm^Fp');
});

test('a broken rule keeps the last good picture, until it is mended', () => {
    openLake(ICE);
    const good = whole();
    const deep = `#define A X\n{X}\n#enddef\n${'{A '.repeat(500)}${'}'.repeat(500)}`;
    for (const [text, code] of [['\n{NOPE}', 'unknown-macro'], [deep, 'limit'],
        ['[a]\n'.repeat(1001), 'limit']]) {
        const { problem, changed } = terrac.ask('write', { path: 'my.cfg', text });
        assert.deepEqual([problem.code, problem.file, changed], [code, 'my.cfg', []]);
        assert.deepEqual(whole(), good);
    }
    assert.equal(terrac.ask('write', { path: 'my.cfg', text: '' }).problem, null);
    assert.notDeepEqual(whole(), good);
});

test('a map that cannot be read changes nothing', () => {
    openLake(ICE);
    const good = whole();
    refuses(() => terrac.open({ sources: {}, map: { text: 'Gg, Gg\nGg' } }), /row/);
    refuses(() => terrac.open({ map: { path: 'no.map' } }), /cannot read/);
    refuses(() => terrac.open({ map: { seed: 1, width: 100000 } }), /width/);
    terrac.open({});
    assert.deepEqual(whole(), good);
});

test('wrong numbers are refused', () => {
    openLake(ICE);
    refuses(() => terrac.draw({ x: 0, y: 0, width: 99999, height: 99999 }), /limit/);
    refuses(() => terrac.draw({ x: 0.5, y: 0, width: 1, height: 1 }), /x takes a whole number/);
    refuses(() => terrac.ask('png', { scale: 0 }), /scale takes/);
    refuses(() => terrac.setHex({ x: 9, y: 9 }, 'Gg'), /9,9/);
    refuses(() => terrac.setHex({ x: 1, y: 1 }, 'no code'), /not a terrain code/);
    refuses(() => terrac.ask('layer', { x: 1, y: 1, index: 999 }), /index takes/);
    refuses(() => terrac.ask('outcomes', { rule: 1e6 }), /rule takes/);
});

test("explain, contention and check give the program's answers", () => {
    openLake(`{NEW:BASE Hh no/such}\n${CLAIM}${CLAIM}`);
    const explanation = terrac.ask('explain', { x: 1, y: 1 });
    assert.deepEqual(explanation, nativeJson('explain --rules my.cfg lake.map 1,1'));
    const { loser, winner } = terrac.ask('contention', {}).contests[0];
    assert.deepEqual([loser.line, loser.yours, winner.label], [9, true, 'my.cfg:2']);
    assert.deepEqual(terrac.ask('outcomes', { rule: loser.id }).won, []);
    assert(terrac.ask('outcomes', { rule: loser.id }).lost.length > 0);
    const { findings } = terrac.ask('check', {});
    assert(findings.some(({ code, line }) => code === 'missing-image' && line === 1));
    const { file, line } = explanation.images[0].rule.macros.at(-1);
    assert.match(terrac.ask('read', { path: file }).text.split('\n')[line - 1], /\{/);
});

test('the palette has a search and swatches, and a point has its hex', () => {
    openLake(ICE);
    const { items } = terrac.ask('palette', { search: 'pine' });
    assert(items.some(brush => brush.terrain === '^Fp') && items.every(brush => brush.terrain !== 'Gg'));
    assert.equal(terrac.ask('swatch', { terrain: '^Fp' }).data[(36 * 72 + 36) * 4 + 3], 255);
    const { x, y, terrain } = terrac.ask('hexAt', { x: 63, y: 144 });
    assert.deepEqual([x, y, terrain], [1, 2, 'Kh']);
    assert.equal(terrac.ask('hexAt', { x: -500, y: 0 }), null);
});

test("an add-on's scenarios and maps are listed, and each opens", () => {
    put({
        'Trek/_main.cfg': '[campaign]\nid=trek\nname=The Trek\ndefine=TREK\n[/campaign]\n#ifdef TREK\n' +
            `${ICE}[scenario]\nid=ford\nname=The Ford\nmap_data="{./maps/Lake_Side.map}"\n[/scenario]\n#endif\n`,
        'Trek/maps/Lake_Side.map': LAKE,
    });
    terrac.open({ sources: { addons: ['Trek'] } });
    const { items } = terrac.ask('exhibits', {});
    assert.deepEqual(items.map(({ section, name }) => [section, name]),
        [['The Trek', 'The Ford'], ['Trek/maps', 'Lake Side']]);
    terrac.open({ map: items[0].map });
    expectNativePicture('--addon Trek --scenario ford');
    terrac.open({ map: items[1].map });
    expectNativePicture('lake.map');
});
