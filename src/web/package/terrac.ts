/// <reference lib="dom" preserve="true" />
import { BUNDLE, Core } from '../engine/core.js';
import { Disk, DiskFile } from '../engine/disk.js';
import { Module } from '../engine/module.js';
import {
    EngineError, type Hex, type Kind, type Pixels, type Rect, type Reply, type Request, type State,
    type View,
} from '../engine/protocol.js';

/** The package's files terrac.wasm and bundle.bin. */
export interface Parts { code: BufferSource; bundle: Uint8Array }

/** One set of rules and one map. Every method works at once, and throws EngineError if it fails. */
export class Terrac {
    private constructor(private readonly core: Core) {}

    /** `start` calls this. Call it yourself to fetch the parts in another way. */
    static async of({ code, bundle }: Parts): Promise<Terrac> {
        const disk = new Disk();
        disk.unpack(bundle, BUNDLE);
        const module = await Module.start(await WebAssembly.compile(code), disk);
        return new Terrac(new Core(disk, module));
    }

    /** Puts a file where `open` can name it. A function is called only if the file is read. */
    addFile(path: string, contents: string | Uint8Array | (() => Uint8Array)): void {
        this.core.disk.put(path, new DiskFile(contents));
    }

    /** Loads rules, a map or both. If the rules have a mistake, the last good ones stay. */
    open(request: Request<'open'>): State {
        const state = this.ask('open', request);
        if (state.problem) throw new EngineError([state.problem, ...state.warnings]);
        return state;
    }

    /** Gives the areas of the picture that have changed. */
    setHex(hex: Hex, terrain: string): State['changed'] {
        const { changed } = this.ask('paint', { from: hex, to: hex, terrain });
        this.ask('endStroke', {});
        return changed;
    }

    /** An area of the picture. The scale is at most 1, and the area is in scaled pixels. */
    draw(area: Rect, options: { scale?: number; view?: View } = {}): Pixels {
        return this.ask('draw', { ...area, scale: options.scale ?? 1, view: options.view });
    }

    /** Any of the `Requests`, such as `png`, `explain` or `check`. */
    ask<K extends Kind>(kind: K, request: Request<K>): Reply<K> {
        return this.core.ask(kind, request);
    }
}
