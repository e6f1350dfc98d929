// node build.js FOLDER [page|package]: makes terrac.html and the npm package's files, or only one of
// the two, in FOLDER, which holds the compiled module.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const here = path.dirname(fileURLToPath(import.meta.url));
const top = path.join(here, '../..');
const out = path.resolve(process.argv[2] ?? '.');

/** @type {import('esbuild').BuildOptions} */
const bundling = {
    absWorkingDir: here,
    bundle: true,
    target: 'es2022',
    alias: { 'emscripten-module': path.join(out, 'module.js') },
    loader: { '.cfg': 'text', '.map': 'text', '.svg': 'text' },
};

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {{ script: string, style: string, inputs: string[] }}
 */
function bundleForPage(entry, define = {}) {
    const { outputFiles, metafile } = buildSync({
        ...bundling, entryPoints: [entry], define, minify: true, outdir: out, write: false,
        metafile: true,
    });
    const [script = '', style = ''] = ['.js', '.css']
        .map(ending => outputFiles.find(file => file.path.endsWith(ending))?.text);
    return { script, style, inputs: Object.keys(metafile.inputs) };
}

/** terrac's own rules and art, as Disk.unpack reads them. @returns {Buffer} */
function archiveOfBundle() {
    const files = ['macros', 'data/terrain-graphics', 'images'].flatMap(folder =>
        fs.readdirSync(path.join(top, folder), { recursive: true, encoding: 'utf8' })
            .filter(name => /\.(cfg|png)$/.test(name)).sort().map(name => `${folder}/${name}`));
    const contents = files.map(file => fs.readFileSync(path.join(top, file)));
    const index = files.map((file, number) => [file, contents[number]?.length]);
    return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...contents]);
}

/**
 * Of terrac, of the libraries in the module, and of the npm packages among `inputs`.
 * @param {string[]} inputs
 * @returns {string}
 */
function licences(inputs) {
    const libraries = path.join(out, 'libraries/licences');
    const packages = inputs.flatMap(input => input.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
    const files = [
        path.join(top, 'LICENSE'),
        ...fs.readdirSync(libraries).map(name => path.join(libraries, name)),
        ...[...new Set(packages)].flatMap(folder => ['LICENSE', 'LICENCE']
            .map(name => path.resolve(here, folder, name)).filter(fs.existsSync)),
    ];
    return files.map(file => fs.readFileSync(file, 'utf8')).join('\n\n');
}

/** @param {Buffer} archive */
function buildPage(archive) {
    const worker = bundleForPage('engine/worker.ts').script;
    const page = bundleForPage('page/main.ts', { WORKER_SCRIPT: JSON.stringify(worker) });
    const embedded = { module: fs.readFileSync(path.join(out, 'module.wasm')), bundle: archive };
    const scripts = [
        ...Object.entries(embedded).map(([name, bytes]) =>
            `<script type="text/plain" id="engine-${name}">${bytes.toString('base64')}</script>`),
        `<script>${page.script}</script>`,
        `<!-- Licences\n${licences(page.inputs).replace(/--(?=!?>)/g, '- -')}-->`,
    ];
    const html = fs.readFileSync(path.join(here, 'page/page.html'), 'utf8')
        .replace('/*STYLE*/', () => page.style).replace('<!--SCRIPT-->', () => scripts.join('\n'));
    fs.writeFileSync(path.join(out, 'terrac.html'), html);
}

/** @param {Buffer} archive */
function buildPackage(archive) {
    const folder = path.join(out, 'package');
    fs.rmSync(folder, { recursive: true, force: true });
    buildSync({
        ...bundling, entryPoints: ['package/index.ts', 'package/node.ts'], format: 'esm',
        splitting: true, external: ['node:*'], outdir: folder,
    });
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'package', '--outDir',
        path.join(folder, 'types')], { cwd: here, stdio: 'inherit' });
    for (const name of ['README.md', 'example.js'])
        fs.copyFileSync(path.join(here, 'package', name), path.join(folder, name));
    const manifest = JSON.parse(fs.readFileSync(path.join(here, 'package/manifest.json'), 'utf8'));
    manifest.version = fs.readFileSync(path.join(top, 'configure.ac'), 'utf8').match(/\[([\d.]+)]/)?.[1];
    fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
    fs.writeFileSync(path.join(folder, 'LICENSE'), licences([]));
    fs.copyFileSync(path.join(out, 'module.wasm'), path.join(folder, 'terrac.wasm'));
    fs.writeFileSync(path.join(folder, 'bundle.bin'), archive);
}

const archive = archiveOfBundle();
if (process.argv[3] !== 'package') buildPage(archive);
if (process.argv[3] !== 'page') buildPackage(archive);
