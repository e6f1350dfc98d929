// A running WebAssembly module. src/web/module.c is the other side of `call`.
import startEmscripten, { type Exports } from 'emscripten-module';
import type { Disk } from './disk.js';
import { Host } from './host.js';
import type { Message } from './protocol.js';

export interface Answer {
    isDone: boolean;
    messages: Message[];
    value: unknown;
    bytes: Uint8Array<ArrayBuffer>;
}

/** Where each buffer's address lies in the outcome, in words. Its size follows. */
const MESSAGES = 1;
const REPLY = 5;
const BYTES = 9;

/** { a: { b: [1, 2] } } gives the fields a.b=1 and a.b=2. */
function fieldsOf(name: string, value: unknown): string {
    if (value === null || value === undefined) return '';
    if (Array.isArray(value)) return value.map(item => fieldsOf(name, item)).join('');
    if (typeof value !== 'object') return `${name}\0${String(value).replaceAll('\0', '\uFFFD')}\0`;
    return Object.entries(value)
        .map(([key, inner]) => fieldsOf(name ? `${name}.${key}` : key, inner)).join('');
}

/** The module names some files from the root, and others as they were given. */
function parse(bytes: Uint8Array): unknown {
    return JSON.parse(new TextDecoder().decode(bytes) || 'null', (key, value: unknown) =>
        key === 'file' && typeof value === 'string' ? value.replace(/^\//, '') : value);
}

export class Module {
    private constructor(readonly host: Host, private readonly exports: Exports) {}

    static async start(code: WebAssembly.Module, disk: Disk): Promise<Module> {
        const host = new Host(disk, () => exports.HEAPU8);
        const exports: Exports = await new Promise((resolve, reject) => {
            startEmscripten({
                instantiateWasm(imports, done) {
                    const env = { ...imports.env, ...host.functions() };
                    WebAssembly.instantiate(code, { ...imports, env }).then(done, reject);
                    return {};
                },
            }).then(resolve, reject);
        });
        return new Module(host, exports);
    }

    call(kind: string, request: object): Answer {
        const text = new TextEncoder().encode(`${kind}\0${fieldsOf('', request)}`);
        const address = this.exports._malloc(text.length);
        if (!address) throw new RangeError('out of memory');
        this.exports.HEAPU8.set(text, address);
        const start = text.indexOf(0) + 1;
        const outcome = this.exports._web_ask(address, address + start, text.length - start);
        this.exports._free(address);
        const heap = this.exports.HEAPU8;
        const word = (index: number): number =>
            new DataView(heap.buffer).getUint32(outcome + 4 * index, true);
        const buffer = (index: number): Uint8Array =>
            heap.subarray(word(index), word(index) + word(index + 1));
        const isDone = word(0) !== 0;
        return {
            isDone,
            messages: parse(buffer(MESSAGES)) as Message[],
            value: isDone ? parse(buffer(REPLY)) : null,
            bytes: buffer(BYTES).slice(),
        };
    }
}
