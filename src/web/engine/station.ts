// What a worker does for line.ts.
import { BUNDLE, Core, type Recognition } from './core.js';
import { ABSENT, Disk, DiskFile, Folder } from './disk.js';
import { bytesOfBase64 } from './host.js';
import { Module } from './module.js';
import type { Kind, Request, Sources } from './protocol.js';

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

/** Asking one of these again would change the map a second time. */
const NOT_REPEATABLE = new Set<Kind>(['paint', 'undo', 'redo']);
const LOADING = new Set<Kind>(['open', 'write']);
/** These keep nothing of what they read. */
const FORGETFUL = new Set<Kind>(['read', 'check', 'exhibits']);

function readerOf(file: Blob | null): () => Uint8Array {
    return () => {
        if (!file) throw new Error('the file is gone');
        return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
    };
}

export class Station {
    private readonly disk = new Disk();
    private core!: Core;

    /** Both are in base64. */
    async start(code: string, bundle: string): Promise<void> {
        const compiling = WebAssembly.compile(bytesOfBase64(code));
        this.disk.unpack(bytesOfBase64(bundle), BUNDLE);
        this.core = new Core(this.disk, await Module.start(await compiling, this.disk));
    }

    /** Puts absent files in the place of all that is at `place`. `paths` start with it. */
    mount(place: string, paths: string[], isFolder: boolean): void {
        if (isFolder) this.disk.put(place, new Folder());
        else if (!paths.length) this.disk.remove(place);
        for (const path of paths) this.disk.put(path, new DiskFile(ABSENT));
    }

    /** Null is a file that could not be had. */
    supply(files: [string, Blob | null][]): void {
        for (const [path, file] of files) {
            const entry = this.disk.find(path);
            if (entry instanceof DiskFile && entry.isAbsent) entry.fill(readerOf(file));
        }
    }

    store(path: string, text: string): void {
        this.disk.put(path, new DiskFile(text));
    }

    useSources(sources: Sources): void {
        this.core.sources = sources;
    }

    recognise(path: string): Recognition {
        return this.core.recognise(path);
    }

    ask(kind: Kind, request: Request<Kind>): unknown {
        return this.core.ask(kind, request);
    }

    /** Once the files that were missed are here. Loading anew forgets what stood in for them. */
    askAgain(kind: Kind, request: Request<Kind>): unknown {
        if (NOT_REPEATABLE.has(kind)) return this.core.ask('open', {});
        if (!LOADING.has(kind) && !FORGETFUL.has(kind)) this.core.ask('open', {});
        return this.core.ask(kind, request);
    }

    /** The absent files that were opened since the last call. */
    takeMissed(): string[] {
        const missed = [...(this.core?.module.host.missed ?? [])];
        this.core?.module.host.missed.clear();
        return missed;
    }
}
