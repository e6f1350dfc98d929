// What a page may ask of the engine, and what it gets back. Keys in snake_case are those of the
// command line's --json.
//
// The engine has a disk of its own. A path is relative to its root, as in "rules.cfg" or
// "My_Addon/_main.cfg", and `read` takes every `file` that a reply names.

/** Column and row in the map file. 1,1 is the first hex inside the border. */
export interface Hex { x: number; y: number }
export interface Rect { x: number; y: number; width: number; height: number }
/** RGBA, row by row, as ImageData takes it. */
export interface Pixels { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> }

export interface Place { file: string; line: number }
export interface Chain {
    /** The line that an author would edit. */
    call: Place | null;
    /** Each macro with the place of its call, from the outermost inwards. */
    macros: (Place & { name: string })[];
}

export type Severity = 'error' | 'warning' | 'note';
export interface Message extends Chain {
    code: string;
    severity: Severity;
    message: string;
    file: string | null;
    /** 0 for the file as a whole. */
    line: number;
}

export function errorAt(file: string | null, code: string, message: string): Message {
    return { code, severity: 'error', message, file, line: 0, call: null, macros: [] };
}

/** A request that fails is rejected with this. Its `message` is that of the first error. */
export class EngineError extends Error {
    readonly messages: Message[];

    constructor(messages: Message[]) {
        super((messages.find(said => said.severity === 'error') ?? messages[0])?.message);
        this.messages = messages;
    }
}

/** As on the command line. An empty one asks for terrac's own rules and art. */
export interface Sources {
    game?: string;
    tables?: string;
    bare?: boolean;
    addons?: string[];
    rules?: string[];
    /** Folders that hold terrain/. */
    images?: string[];
    /** Folders in which a Tiled map's tilesets and templates may lie, beside its own. */
    allow?: string[];
    defines?: string[];
    asPlayed?: boolean;
}

export interface World {
    seed: number;
    /** Hexes inside the border; 84 by 54 by default. */
    width?: number;
    height?: number;
    shape?: 'island' | 'continents';
    rainfall?: 'arid' | 'normal' | 'wet' | 'random';
    players?: number;
    /** Gives each player the same number of villages, and lays roads. */
    fair?: boolean;
    /** The latitudes of the bottom and top rows, from -90 to 90. */
    south?: number;
    north?: number;
}

export type MapChoice =
    /** A .map, .tmx, .tmj or .xml, or a scenario's .cfg. */
    | { path: string; campaign?: string | null; symbols?: string | null }
    | { scenario: string; campaign?: string | null; symbols?: string | null }
    /** What `mapText` gave. */
    | { text: string }
    | World;

/** How to look at the map. An empty one gives the game's still picture. */
export interface View {
    /** A `name` from State.times, or "R,G,B". Any other gives no tint. */
    time?: string;
    /** Shows this moment of the animations. */
    atMs?: number;
    /** Leaves out the images above this layer. */
    topLayer?: number;
    /** Shows the scenario's starts, items, labels and time areas. */
    things?: boolean;
    grid?: boolean;
    coordinates?: boolean;
    /** Marks contested edges: red where your rules lose, blue where they win, else yellow. */
    contests?: boolean;
}

export interface Time { name: string; red: number; green: number; blue: number }

/** The answer to every request that can change the picture. */
export interface State {
    /** The last good map; null before the first. Columns and rows count the border. */
    map: { columns: number; rows: number; widthPx: number; heightPx: number } | null;
    /** The areas of the full-size picture that this request changed. */
    changed: Rect[] | 'all';
    /** Why the picture is older than the files; null if it is not. */
    problem: Message | null;
    /** Of the last load: unknown codes, dropped rules and the like. */
    warnings: Message[];
    /** The release of the game that the rules follow, such as "1.18". */
    release: string | null;
    times: Time[];
    canUndo: boolean;
    canRedo: boolean;
    isEdited: boolean;
    /** The map's file has changed, but the painting was kept. */
    hasConflict: boolean;
}

export interface HexFacts extends Hex {
    terrain: string;
    name: string;
    /** Its box in the full-size picture. The corners lie a quarter of the way in from each side. */
    box: Rect;
}

/** `terrain` is a code such as "Gg", or an overlay such as "^Fp", which keeps each hex's base. */
export interface Brush { terrain: string; name: string }

/** A map or a scenario to choose. `section` is its campaign's title, or its folder. */
export interface Exhibit { name: string; section: string | null; map: MapChoice }

export interface Rule extends Place, Chain {
    id: number;
    rotation: number;
    /** As in "my.cfg:12 TRANSITION_COMPLETE_L". */
    label: string;
    /** It comes from the user's rules, add-ons or scenario. */
    yours: boolean;
    /** Of its [terrain_graphics], at the end of the chain. */
    tag: Place;
}
export type Edge = 'n' | 'ne' | 'se' | 's' | 'sw' | 'nw';
export interface HeldFlag { flag: string; hex: Hex; rule: Rule }
export interface ShownImage {
    path: string;
    layer: number;
    hidden: boolean;
    foreground: boolean;
    base_y: number;
    rule: Rule;
}
export interface Outcome { rule: Rule; edges: Edge[] }
export interface Loss extends Outcome {
    reason: string;
    flag: string | null;
    winner: Rule | null;
    hex: Hex;
    missing_file: string | null;
    by_design: boolean;
    of_frame: boolean;
    cause: string;
    fix: string | null;
}
export interface Explanation extends Hex {
    terrain: string;
    note: string | null;
    /** From the bottom up. */
    images: ShownImage[];
    flags: HeldFlag[];
    edges: { edge: Edge; terrain: string | null; holders: HeldFlag[] }[];
    corners: { corner: string; terrains: (string | null)[]; holders: HeldFlag[] }[];
    applied: Outcome[];
    lost: Loss[];
}

export interface Finding extends Message { count: number; places: Place[] }
export interface Findings {
    findings: Finding[];
    summary: { errors: number; warnings: number; notes: number };
}

export interface Contest {
    flag: string;
    family: string;
    winner: Rule;
    loser: Rule;
    count: number;
    meant: boolean;
    example: Hex & { terrains: (string | null)[] };
    fix: string | null;
}

type Nothing = Record<string, never>;

/** Each kind of request, with what it takes and what it gives. */
export interface Requests {
    /**
     * Writes `files`, and changes the sources, the map or both. What is left out stays, painting
     * too. Rules that do not load are a `problem`, and the last good picture stays. A map that
     * cannot be read is an error, and changes neither the sources nor the map.
     */
    open: [{ files?: Record<string, string>; sources?: Sources; map?: MapChoice }, State];
    /** Writes a text to the engine's disk, never to the user's, and loads the rules again. */
    write: [{ path: string; text: string }, State];
    read: [{ path: string }, { text: string }];
    /**
     * The scenarios and maps of the sources' add-ons, or else the game's scenarios, and the maps
     * under `folders`. `problems` tells of what was left out.
     */
    exhibits: [{ folders?: string[] }, { items: Exhibit[]; problems: Message[] }];

    /**
     * An area of the picture at a scale up to 1, where each side of the whole is the nearest whole
     * number of pixels. What lies outside the picture is clear.
     */
    draw: [Rect & { scale: number; view?: View }, Pixels];
    /** The hex under a point of the full-size picture; null off the map. */
    hexAt: [{ x: number; y: number }, HexFacts | null];
    hex: [Hex, HexFacts | null];

    /** Stamps the hexes on a line. All up to the next `endStroke` is undone together. */
    paint: [{ from: Hex; to: Hex; terrain: string; radius?: number }, State];
    endStroke: [Nothing, State];
    undo: [Nothing, State];
    redo: [Nothing, State];
    palette: [{ search?: string }, { items: Brush[] }];
    /** One hex of a brush from `palette`, 72 pixels square. */
    swatch: [{ terrain: string }, Pixels];

    explain: [Hex & { view?: View }, Explanation];
    /** What the hex shows of one of an explanation's `images`. Most are 72 pixels square. */
    layer: [Hex & { index: number; view?: View }, Pixels];
    /** The boxes, in the full-size picture, of the hexes where a rule's call won and lost. */
    outcomes: [{ rule: number; area?: Rect }, { won: Rect[]; lost: Rect[] }];
    /** Checks the user's own sources, or the base if there are none. */
    check: [Nothing, Findings];
    /** On the open map, the user's contests first. `rule` is FILE or FILE:LINE. */
    contention: [{ rule?: string; flag?: string }, { contests: Contest[] }];

    mapText: [Nothing, { text: string }];
    /** The whole picture as a PNG file. */
    png: [{ scale?: number; view?: View }, { bytes: Uint8Array<ArrayBuffer> }];
}

export type Kind = keyof Requests;
export type Request<K extends Kind> = Requests[K][0];
export type Reply<K extends Kind> = Requests[K][1];

/** A drop's DataTransfer, an input's files, or the handles of a picker. */
export type Offer = DataTransfer | FileList | File[] | FileSystemHandle[];

/** Something that the user gave. It is on the engine's disk, and not yet among the sources. */
export interface Given {
    /**
     * `game`, `addon`, `images`, `rules` and `tables` go into Sources, and `map` into a MapChoice.
     * `maps` is a folder for `exhibits`.
     */
    kind: 'game' | 'addon' | 'images' | 'rules' | 'tables' | 'map' | 'maps';
    path: string;
    /** As the user knows it. */
    name: string;
    /** The name of the dropped or picked thing that it is, or is a part of. */
    offered: string;
    /** A game's, such as "1.18.3". */
    version: string | null;
    /** Whether a change on the user's disk is noticed. If not, it must be given again. */
    isWatched: boolean;
}

/** `share` runs from 0 to 1, and is null where it cannot be known. */
export interface Progress { task: string; share: number | null }

/** `startEngine` in client.ts makes one. Only `check` and `exhibits` can be overtaken. */
export interface Engine {
    ask<K extends Kind>(kind: K, request: Request<K>): Promise<Reply<K>>;
    /**
     * Call it within the drop event, before any await. Each thing replaces an earlier one of its
     * name. `refused` says why the others are of no use.
     */
    add(offer: Offer): Promise<{ given: Given[]; refused: Message[] }>;
    /** Hears of long work, and null at its end. */
    onProgress: (progress: Progress | null) => void;
    /** Hears that watched files changed, and were loaded again. */
    onReload: (state: State, paths: string[]) => void;
}
