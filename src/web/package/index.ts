// The package in a browser.
import { Terrac } from './terrac.js';

export * from '../engine/protocol.js';
export * from './terrac.js';

async function download(url: URL): Promise<Uint8Array<ArrayBuffer>> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot fetch ${url.href}: status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
}

/** Fetches the module and the art from beside this script. */
export async function start(): Promise<Terrac> {
    const [code, bundle] = await Promise.all([
        download(new URL('./terrac.wasm', import.meta.url)),
        download(new URL('./bundle.bin', import.meta.url)),
    ]);
    return Terrac.of({ code, bundle });
}
