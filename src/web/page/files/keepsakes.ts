// What lets the user's files come back after a reload: a handle where the browser gives one, and a
// copy of a loose file. They stay in the browser's database for as long as some work names them.
import { get, update } from 'idb-keyval';
import type { Given } from '../../engine/protocol';
import { warnOfStorage } from '../work/store';

/** One file or folder of a drop or a pick. */
export interface Keepsake {
    name: string;
    handle: FileSystemHandle | null;
    file: File | null;
}

interface Kept extends Keepsake {
    /** Of the things that the engine made of it. */
    paths: string[];
}

/** Chromium's additions. */
declare global {
    interface FileSystemHandle {
        queryPermission?(): Promise<PermissionState>;
        requestPermission?(): Promise<PermissionState>;
    }
    interface DataTransferItem {
        getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
    }
    interface Window {
        showDirectoryPicker?(): Promise<FileSystemDirectoryHandle>;
        showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
    }
}

const KEY = 'terrac-files-1';
const LARGEST_COPY_BYTES = 16 << 20;

/** Call it within the event, while the items last. */
export function keepsakesOfDrop(drop: DataTransfer): Promise<Keepsake[]> {
    const items = [...drop.items].filter(item => item.kind === 'file');
    return Promise.all(
        items.map(async item => {
            const isFolder = item.webkitGetAsEntry()?.isDirectory;
            const file = item.getAsFile();
            const handle = (await item.getAsFileSystemHandle?.().catch(() => null)) ?? null;
            return { name: file?.name ?? '', handle, file: isFolder ? null : file };
        }),
    );
}

export function keepsakesOfHandles(handles: FileSystemHandle[]): Promise<Keepsake[]> {
    const fileOf = (handle: FileSystemHandle): Promise<File> | null =>
        handle instanceof FileSystemFileHandle ? handle.getFile() : null;
    return Promise.all(
        handles.map(async handle => ({ name: handle.name, handle, file: await fileOf(handle) })),
    );
}

/** A File only points at the disk, and cannot be read once that has changed. */
async function copied(keepsake: Keepsake): Promise<Keepsake> {
    const { file } = keepsake;
    const bytes =
        file && file.size <= LARGEST_COPY_BYTES && (await file.arrayBuffer().catch(() => null));
    return { ...keepsake, file: bytes ? new File([bytes], file.name) : null };
}

/** `inUse` are the things of all work, the current and the earlier. */
export async function keep(keepsakes: Keepsake[], given: Given[], inUse: Given[]): Promise<void> {
    const pathsOf = (name: string): string[] =>
        given.filter(({ offered }) => offered === name).map(({ path }) => path);
    const added = (await Promise.all(keepsakes.map(copied))).map(keepsake => ({
        ...keepsake,
        paths: pathsOf(keepsake.name),
    }));
    const stays = (old: Kept): boolean =>
        isOf(old, inUse) && !added.some(({ name }) => name === old.name);
    await update<Kept[]>(KEY, (kept = []) => [...kept.filter(stays), ...added]).catch(
        warnOfStorage,
    );
}

function isOf(kept: Kept, things: Given[]): boolean {
    return things.some(({ path }) => kept.paths.includes(path));
}

/**
 * What can be read now. With `mayAsk`, which needs a click, the browser asks the user for the rest.
 */
export async function recall(
    things: Given[],
    mayAsk: boolean,
): Promise<{ handles: FileSystemHandle[]; files: File[] }> {
    const all = things.length ? ((await get<Kept[]>(KEY).catch(warnOfStorage)) ?? []) : [];
    const found = { handles: [] as FileSystemHandle[], files: [] as File[] };
    for (const { handle, file } of all.filter(kept => isOf(kept, things))) {
        const permission = await (
            mayAsk ? handle?.requestPermission?.() : handle?.queryPermission?.()
        )?.catch(() => 'denied');
        if (handle && permission === 'granted') found.handles.push(handle);
        else if (file) found.files.push(file);
    }
    return found;
}
