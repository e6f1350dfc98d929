// Hears of changes under a handle, where the browser can tell of them.
import { type Thing, thingOfHandle } from './offers.js';

interface ChangeRecord {
    relativePathComponents: string[];
    relativePathMovedFrom: string[] | null;
}

declare const FileSystemObserver: new (hear: (records: ChangeRecord[]) => void) => {
    observe(handle: FileSystemHandle, options: { recursive: boolean }): Promise<void>;
    disconnect(): void;
};

/** An editor saves in several steps. */
const SETTLING_MS = 60;

/** Tells of each changed path, as its names. Gives what stops it, or null if it cannot watch. */
export async function watch(
    handle: FileSystemHandle, hear: (changed: string[][]) => void,
): Promise<(() => void) | null> {
    const changed = new Map<string, string[]>();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const note = (records: ChangeRecord[]): void => {
        const paths =
            records.flatMap(one => [one.relativePathComponents, one.relativePathMovedFrom]);
        for (const names of paths)
            if (names && !names.some(name => name.startsWith('.')))
                changed.set(names.join('/'), names);
        clearTimeout(timer);
        timer = setTimeout(() => {
            if (changed.size) hear([...changed.values()]);
            changed.clear();
        }, SETTLING_MS);
    };
    try {
        const observer = new FileSystemObserver(note);
        await observer.observe(handle, { recursive: handle.kind === 'directory' });
        return () => {
            clearTimeout(timer);
            observer.disconnect();
        };
    } catch {
        return null;
    }
}

/** What is now at a path under `top`; null if nothing is. */
export async function thingUnder(top: FileSystemHandle, names: string[]): Promise<Thing | null> {
    let handle: FileSystemHandle | null = top;
    for (const name of names) {
        if (handle?.kind !== 'directory') return null;
        const folder = handle as FileSystemDirectoryHandle;
        handle = await folder.getFileHandle(name).catch(() => folder.getDirectoryHandle(name))
            .catch(() => null);
    }
    return handle && thingOfHandle(handle);
}
