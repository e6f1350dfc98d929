// Keeps the work, and earlier work, in the browser's database.
import { get, update } from 'idb-keyval';
import { say } from '../shell/notices';
import { Signal } from '../shell/signal';
import { causeOf } from '../shell/words';
import { isWorthKeeping, type Work } from './work';

export interface Stored {
    work: Work;
    savedAtMs: number;
    /** Tells one tab's writing from another's. */
    stamp: number;
}

/** The one record, so that a change of both parts is one step. */
interface Shelf {
    current: Stored | null;
    /** The latest first. */
    earlier: Stored[];
}

const KEY = 'terrac-work';
const MOST_EARLIER = 20;

export const earlier = new Signal<Stored[]>([]);
const tabStamp = Math.random();
/** When the work that this tab began with was saved. */
let loadedAtMs = 0;
let hasWarned = false;

/** The page goes on without its database, as in some private windows. */
export function warnOfStorage(failure: unknown): undefined {
    if (!hasWarned)
        say(`This browser cannot keep your work over a reload: ${causeOf(failure)}`, 'warning');
    hasWarned = true;
}

async function change(step: (shelf: Shelf) => Shelf): Promise<void> {
    try {
        let changed: Stored[] = [];
        await update<Shelf>(KEY, old => {
            const shelf = step(old ?? { current: null, earlier: [] });
            changed = shelf.earlier.slice(0, MOST_EARLIER);
            return { ...shelf, earlier: changed };
        });
        const times = (list: Stored[]): string => list.map(stored => stored.savedAtMs).join();
        if (times(changed) !== times(earlier.value)) earlier.value = changed;
    } catch (failure) {
        warnOfStorage(failure);
    }
}

function stamped(work: Work): Stored {
    return { work, savedAtMs: Date.now(), stamp: tabStamp };
}

export async function loadWork(): Promise<Work | null> {
    try {
        const shelf = await get<Shelf>(KEY);
        earlier.value = shelf?.earlier ?? [];
        if (!shelf?.current) return null;
        if (shelf.current.work.version !== 1) {
            say(
                'Your last work is from a later release of this page, so it was put aside.',
                'warning',
            );
            return null;
        }
        loadedAtMs = shelf.current.savedAtMs;
        return shelf.current.work;
    } catch (failure) {
        return warnOfStorage(failure) ?? null;
    }
}

/** What another tab has written meanwhile becomes earlier work. */
export function storeWork(work: Work): Promise<void> {
    return change(({ current, earlier }) => {
        const isForeign = current && current.stamp !== tabStamp && current.savedAtMs !== loadedAtMs;
        const isKept = isForeign && (current.work.version !== 1 || isWorthKeeping(current.work));
        return { current: stamped(work), earlier: isKept ? [current, ...earlier] : earlier };
    });
}

/** Gives the new entry of the earlier work. */
export function putAside(work: Work): Stored {
    const stored = stamped(work);
    void change(shelf => ({ ...shelf, earlier: [stored, ...shelf.earlier] }));
    return stored;
}

export function forget({ savedAtMs }: Stored): Promise<void> {
    return change(shelf => ({
        ...shelf,
        earlier: shelf.earlier.filter(stored => stored.savedAtMs !== savedAtMs),
    }));
}
