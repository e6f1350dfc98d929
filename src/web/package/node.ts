// The package in Node.
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Terrac } from './terrac.js';

export * from '../engine/protocol.js';
export * from './terrac.js';

export async function start(): Promise<Terrac> {
    return Terrac.of({
        code: await readFile(new URL('./terrac.wasm', import.meta.url)),
        bundle: await readFile(new URL('./bundle.bin', import.meta.url)),
    });
}

/** Lets `open` name a real folder as `path`. Links and hidden files in it are left out. */
export function addFolder(terrac: Terrac, folder: string, path: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.name.startsWith('.')) continue;
        const real = join(folder, entry.name);
        if (entry.isDirectory()) addFolder(terrac, real, `${path}/${entry.name}`);
        else if (entry.isFile()) terrac.addFile(`${path}/${entry.name}`, () => readFileSync(real));
    }
}
