// The engine's disk: a tree in memory. A file's bytes are read only when the module first opens it.

/** Gives a file's bytes. It may throw. */
export type Reader = () => Uint8Array;

/** Of such a file, only the name is known yet. */
export const ABSENT = Symbol('absent');
type Contents = string | Uint8Array | Reader | typeof ABSENT;

let lastStamp = 0;

export class Entry {
    readonly number = ++lastStamp;
    /** Changes with a file's bytes, and with the names in a folder. */
    version = this.number;
    usedMs = 0;

    change(): void {
        this.version = ++lastStamp;
    }
}

export class DiskFile extends Entry {
    /** May have room beyond `size`. */
    private room: Uint8Array = new Uint8Array(0);
    private size = 0;
    private source: Reader | typeof ABSENT | null = null;

    constructor(contents: Contents) {
        super();
        this.fill(contents);
    }

    get isAbsent(): boolean {
        return this.source === ABSENT;
    }

    /** Empty until `load`. */
    get bytes(): Uint8Array {
        return this.room.subarray(0, this.size);
    }

    get length(): number {
        return this.size;
    }

    fill(given: Contents): void {
        const contents = typeof given === 'string' ? new TextEncoder().encode(given) : given;
        const isAtHand = contents instanceof Uint8Array;
        this.source = isAtHand ? null : contents;
        this.room = isAtHand ? contents : new Uint8Array(0);
        this.size = this.room.length;
        this.change();
    }

    load(): void {
        if (typeof this.source === 'function') this.fill(this.source());
    }

    write(offset: number, data: Uint8Array): void {
        const end = offset + data.length;
        if (end > this.room.length) {
            const larger = new Uint8Array(Math.max(end, 2 * this.room.length));
            larger.set(this.bytes);
            this.room = larger;
        }
        this.room.set(data, offset);
        this.size = Math.max(this.size, end);
        this.usedMs = Date.now();
        this.change();
    }
}

export class Folder extends Entry {
    readonly entries = new Map<string, Entry>();

    set(name: string, entry: Entry): void {
        const old = this.entries.get(name);
        if (!(old instanceof DiskFile && entry instanceof DiskFile)) this.change();
        this.entries.set(name, entry);
    }

    delete(name: string): void {
        if (this.entries.delete(name)) this.change();
    }
}

/** The names that lead to a path from the root. */
export function namesOf(path: string): string[] {
    const names: string[] = [];
    for (const name of path.split('/')) {
        if (name === '..') names.pop();
        else if (name && name !== '.') names.push(name);
    }
    return names;
}

export class Disk {
    private readonly root = new Folder();

    find(path: string): Entry | undefined {
        return this.follow(namesOf(path));
    }

    /** Makes the folders on the way, and replaces what is there. */
    put(path: string, entry: Entry): void {
        const names = namesOf(path);
        const last = names.pop();
        if (!last) throw new RangeError(`'${path}' names no file`);
        let folder = this.root;
        for (const name of names) {
            if (!(folder.entries.get(name) instanceof Folder)) folder.set(name, new Folder());
            folder = folder.entries.get(name) as Folder;
        }
        folder.set(last, entry);
    }

    remove(path: string): void {
        const names = namesOf(path);
        const folder = this.follow(names.slice(0, -1));
        if (folder instanceof Folder) folder.delete(names.at(-1) ?? '');
    }

    /** An archive is a line of JSON that lists each file's path and size, and then their bytes. */
    unpack(archive: Uint8Array, folder: string): void {
        let start = archive.indexOf('\n'.charCodeAt(0)) + 1;
        const index = new TextDecoder().decode(archive.subarray(0, start));
        for (const [path, size] of JSON.parse(index) as [string, number][]) {
            this.put(`${folder}/${path}`, new DiskFile(archive.subarray(start, start + size)));
            start += size;
        }
    }

    private follow(names: string[]): Entry | undefined {
        let entry: Entry | undefined = this.root;
        for (const name of names)
            entry = entry instanceof Folder ? entry.entries.get(name) : undefined;
        return entry;
    }
}
