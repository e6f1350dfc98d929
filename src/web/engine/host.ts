// The disk as the module sees it: the functions of src/os/web/host.h.
//
// The module cannot wait for a file. If it opens one that is absent, it gets a clear image, so that
// it goes on and asks for all the others that it needs. The caller then gets them, and asks again.
import { type Disk, DiskFile, type Entry, Folder, namesOf } from './disk.js';

const MISSING = -1;
const TAKEN = -2;
const UNREADABLE = -3;
const FILE = 1;
const FOLDER = 2;
/** The module takes the numbers below this for the standard streams. */
const FIRST_NUMBER = 3;

const CLEAR_HEX_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAEgAAABICAYAAABV7bNHAAAAK0lEQVR42u3BAQ0AAADC' +
    'oPdPbQ43oAAAAAAAAAAAAAAAAAAAAAAAAAAAPgxRSAABIBiyrgAAAABJRU5ErkJggg==';

export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
    const letters = atob(text);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    return bytes;
}

interface Opening {
    entry: Entry;
    position: number;
    listing?: Iterator<[string, Entry]>;
}

const kindOf = (entry: Entry): number => (entry instanceof Folder ? FOLDER : FILE);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Host {
    /** The absent files that were opened, and those that could not be read. */
    readonly missed = new Set<string>();
    readonly unreadable = new Set<string>();
    private readonly openings = new Map<number, Opening>();
    private lastNumber = FIRST_NUMBER;

    /** `heap` gives the module's memory, which moves when it grows. */
    constructor(private readonly disk: Disk, private readonly heap: () => Uint8Array) {}

    /** Null if it cannot be read. */
    load(path: string, file: DiskFile): DiskFile | null {
        if (file.isAbsent) {
            this.missed.add(namesOf(path).join('/'));
            return new DiskFile(bytesOfBase64(CLEAR_HEX_PNG));
        }
        try {
            file.load();
            return file;
        } catch {
            this.unreadable.add(namesOf(path).join('/'));
            return null;
        }
    }

    functions(): Record<string, (...numbers: number[]) => number> {
        return {
            host_find: (path, facts) => this.describe(this.find(this.text(path)), facts),
            host_resolve: (path, to, room) => this.resolve(this.text(path), to, room),
            host_create: (path, kind) => this.create(this.text(path), kind),
            host_remove: path => (this.disk.remove(this.text(path)), 0),
            host_open: path => this.open(this.text(path)),
            host_open_new: () => this.number(new DiskFile(new Uint8Array(0))),
            host_name: (file, path) => (this.disk.put(this.text(path), this.at(file).entry), 0),
            host_close: file => (this.openings.delete(file), 0),
            host_describe: (file, facts) => this.describe(this.openings.get(file)?.entry, facts),
            host_touch: file => ((this.at(file).entry.usedMs = Date.now()), 0),
            host_read: (file, offset, to, size) => this.read(file, offset, to, size),
            host_write: (file, offset, from, size) => this.write(file, offset, from, size),
            host_next_entry: (folder, to, room) => this.nextEntry(this.at(folder), to, room),
        };
    }

    private text(address: number): string {
        const heap = this.heap();
        return decoder.decode(heap.subarray(address, heap.indexOf(0, address)));
    }

    private putText(text: string, to: number, room: number): boolean {
        const whole = `${text}\0`;
        return encoder.encodeInto(whole, this.heap().subarray(to, to + room)).read === whole.length;
    }

    private find(path: string): Entry | undefined {
        return path ? this.disk.find(path) : undefined;
    }

    private at(file: number): Opening {
        return this.openings.get(file) as Opening;
    }

    private number(entry: Entry): number {
        this.openings.set(++this.lastNumber, { entry, position: 0 });
        return this.lastNumber;
    }

    private describe(entry: Entry | undefined, to: number): number {
        if (!entry) return MISSING;
        const size = entry instanceof DiskFile ? entry.length : 0;
        const facts = [kindOf(entry), entry.number, size, entry.version, entry.usedMs];
        new Float64Array(this.heap().buffer, to, facts.length).set(facts);
        return 0;
    }

    private resolve(path: string, to: number, room: number): number {
        const resolved = `/${namesOf(path).join('/')}`;
        return this.find(path) && this.putText(resolved, to, room) ? 0 : MISSING;
    }

    private create(path: string, kind: number): number {
        if (this.disk.find(path)) return TAKEN;
        this.disk.put(path, kind === FOLDER ? new Folder() : new DiskFile(new Uint8Array(0)));
        return 0;
    }

    private open(path: string): number {
        const found = this.find(path);
        if (!found) return MISSING;
        const entry = found instanceof DiskFile ? this.load(path, found) : found;
        return entry ? this.number(entry) : UNREADABLE;
    }

    private read(file: number, offset: number, to: number, size: number): number {
        const opening = this.openings.get(file);
        if (!(opening?.entry instanceof DiskFile)) return UNREADABLE;
        const start = offset < 0 ? opening.position : offset;
        const part = opening.entry.bytes.subarray(start, start + size);
        this.heap().set(part, to);
        if (offset < 0) opening.position += part.length;
        return part.length;
    }

    private write(file: number, offset: number, from: number, size: number): number {
        (this.at(file).entry as DiskFile).write(offset, this.heap().subarray(from, from + size));
        return 0;
    }

    private nextEntry(opening: Opening, to: number, room: number): number {
        if (!(opening.entry instanceof Folder)) return MISSING;
        opening.listing ??= opening.entry.entries.entries();
        const next = opening.listing.next();
        if (next.done) return 0;
        return this.putText(next.value[0], to, room) ? kindOf(next.value[1]) : UNREADABLE;
    }
}
