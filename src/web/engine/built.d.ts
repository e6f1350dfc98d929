// What build.js supplies.

/** Emscripten's script, module.js. */
declare module 'emscripten-module' {
    export interface Exports {
        HEAPU8: Uint8Array;
        _malloc(size: number): number;
        _free(address: number): void;
        _web_ask(kind: number, fields: number, size: number): number;
    }
    export default function start(options: {
        instantiateWasm(
            imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    }): Promise<Exports>;
}

/** worker.ts, bundled. */
declare const WORKER_SCRIPT: string;
