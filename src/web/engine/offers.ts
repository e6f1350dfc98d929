// Lists the files of what a user drops or picks. Browsers have three ways to give a folder.
import type { Offer } from './protocol.js';

/** How to get each file, by its path. */
export type Files = Map<string, () => Promise<File>>;

/** A file or a folder at the top of an offer. */
export interface Thing {
    name: string;
    isFolder: boolean;
    handle?: FileSystemHandle;
    /** Adds its files to `files`, as they would lie if it were at `place`. */
    list(place: string, files: Files): Promise<void>;
}

/** A folder such as .git can be huge, and terrac reads nothing that is hidden. */
const isHidden = (name: string): boolean => name.startsWith('.');

async function listHandle(handle: FileSystemHandle, place: string, files: Files): Promise<void> {
    if (handle.kind === 'file') {
        files.set(place, () => (handle as FileSystemFileHandle).getFile());
        return;
    }
    const inner: FileSystemHandle[] = [];
    for await (const entry of (handle as FileSystemDirectoryHandle).values())
        if (!isHidden(entry.name)) inner.push(entry);
    await Promise.all(inner.map(entry => listHandle(entry, `${place}/${entry.name}`, files)));
}

export function thingOfHandle(handle: FileSystemHandle): Thing {
    const list = (place: string, files: Files): Promise<void> => listHandle(handle, place, files);
    return { name: handle.name, isFolder: handle.kind === 'directory', handle, list };
}

async function listEntry(entry: FileSystemEntry, place: string, files: Files): Promise<void> {
    if (entry.isFile) {
        files.set(place, () =>
            new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
        return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
        const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
        if (!some.length) return;
        await Promise.all(some.filter(inner => !isHidden(inner.name))
            .map(inner => listEntry(inner, `${place}/${inner.name}`, files)));
    }
}

function thingOfEntry(entry: FileSystemEntry): Thing {
    const list = (place: string, files: Files): Promise<void> => listEntry(entry, place, files);
    return { name: entry.name, isFolder: entry.isDirectory, list };
}

/** A file of a picked folder knows its path. */
function thingsOfFiles(picked: File[]): Thing[] {
    const pathOf = (file: File): string[] => (file.webkitRelativePath || file.name).split('/');
    const tops = new Map<string, [string[], File][]>();
    for (const file of picked) {
        const [top = '', ...rest] = pathOf(file);
        if (!tops.has(top)) tops.set(top, []);
        tops.get(top)?.push([rest, file]);
    }
    return [...tops].map(([name, members]) => ({
        name,
        isFolder: members.some(([rest]) => rest.length > 0),
        async list(place, files) {
            for (const [rest, file] of members)
                if (!rest.some(isHidden)) files.set([place, ...rest].join('/'), async () => file);
        },
    }));
}

interface DroppedItem extends DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

/** An item is empty once its event is over, so all is asked for before the first wait. */
async function thingsOfItem(item: DroppedItem): Promise<Thing[]> {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    const handle = await item.getAsFileSystemHandle?.().catch(() => null);
    if (handle) return [thingOfHandle(handle)];
    return entry ? [thingOfEntry(entry)] : thingsOfFiles(file ? [file] : []);
}

export async function thingsOf(offer: Offer): Promise<Thing[]> {
    if (offer instanceof DataTransfer) {
        const items = [...offer.items].filter(item => item.kind === 'file');
        return (await Promise.all(items.map(thingsOfItem))).flat();
    }
    const all = [...offer];
    return [
        ...thingsOfFiles(all.filter(one => one instanceof File)),
        ...all.flatMap(one => (one instanceof File ? [] : [thingOfHandle(one)])),
    ];
}
