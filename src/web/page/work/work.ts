// What the user has made in the page. It is a stored format, kept in IndexedDB under the key
// `terrac-work`, with handles and copies of files under `terrac-files-1`. Work of a later version
// is left as it is.
import type { Given, MapChoice, Sources } from '../../engine/protocol';

/** The rule file that lives in the page. */
export const OWN_RULES = 'my.cfg';

/** A file of the user's disk, as it was changed in the editor. */
export interface Edit {
    text: string;
    original: string;
}

export interface Work {
    version: 1;
    /** The map's name. */
    title: string;
    map: MapChoice;
    /**
     * The map as it was last seen. It stands in for `map` once that is painted on, or its file is
     * out of reach.
     */
    mapText: string | null;
    isPainted: boolean;
    rules: string;
    isTyped: boolean;
    /** By path. */
    edits: Record<string, Edit>;
    things: Given[];
    /** Empty for the map's own. */
    time: string;
}

export function newWork(title: string, map: MapChoice, rules: string): Work {
    return {
        version: 1,
        title,
        map,
        mapText: null,
        isPainted: false,
        rules,
        isTyped: false,
        edits: {},
        things: [],
        time: '',
    };
}

/** Whether it would be a loss to replace it. */
export function isWorthKeeping(work: Work): boolean {
    return work.isPainted || work.isTyped || work.things.length > 0;
}

export function holds(thing: Given, path: string): boolean {
    return path === thing.path || path.startsWith(`${thing.path}/`);
}

export function pathsOf(things: Given[], ...kinds: Given['kind'][]): string[] {
    return things.filter(thing => kinds.includes(thing.kind)).map(thing => thing.path);
}

export function isBase(thing: Given): boolean {
    return thing.kind === 'game' || thing.kind === 'tables';
}

export function sourcesOf(things: Given[]): Sources {
    return {
        game: pathsOf(things, 'game')[0],
        tables: pathsOf(things, 'tables')[0],
        addons: pathsOf(things, 'addon'),
        rules: [...pathsOf(things, 'rules').filter(path => path !== OWN_RULES), OWN_RULES],
        images: pathsOf(things, 'images'),
        // The page has no files but those that the user gave it.
        allow: ['/'],
    };
}

/** A thing replaces one of its path, and a base any other base. */
export function withThings(things: Given[], added: Given[]): Given[] {
    const replaces = (later: Given, earlier: Given): boolean =>
        later.path === earlier.path || (isBase(later) && isBase(earlier));
    return added.reduce(
        (kept, thing) => [...kept.filter(old => !replaces(thing, old)), thing],
        things,
    );
}

export function thingTitle(thing: Given): string {
    return thing.kind === 'game' ? `Wesnoth ${thing.version ?? ''}`.trim() : thing.name;
}
