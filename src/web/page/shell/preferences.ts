// How the page was left: the theme, the open panels and the camera. To lose them costs no work.
import type { Hex } from '../../engine/protocol';
import type { Pose } from '../map/camera';

interface Preferences {
    theme?: string;
    tab?: string;
    isDockOpen?: boolean;
    dockHeight?: number;
    grid?: boolean;
    coordinates?: boolean;
    pose?: Pose;
    chosen?: Hex | null;
}

const KEY = 'terrac-preferences';

function load(): Preferences {
    try {
        return JSON.parse(localStorage.getItem(KEY) ?? '{}') as Preferences;
    } catch {
        return {};
    }
}

/** As they were when the page opened. */
export const remembered: Readonly<Preferences> = load();
const current = { ...remembered };

export function remember(changes: Preferences): void {
    try {
        localStorage.setItem(KEY, JSON.stringify(Object.assign(current, changes)));
    } catch {
        // The store of the work warns of a browser that keeps nothing.
    }
}
