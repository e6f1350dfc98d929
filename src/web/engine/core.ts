// Answers requests on the caller's thread, for the worker and for the npm package. It remembers
// what was opened, and gives the module's answers the shapes of protocol.ts.
import { type Disk, DiskFile } from './disk.js';
import type { Answer, Module } from './module.js';
import {
    EngineError, errorAt, type Given, type Kind, type MapChoice, type Message, type Pixels,
    type Rect, type Reply, type Request, type Sources, type State,
} from './protocol.js';

/** The folder of terrac's own rules and art. The module is built to look there. */
export const BUNDLE = 'terrac';

export interface Recognition {
    home: string | null;
    found: Pick<Given, 'kind' | 'path' | 'version'>[];
}

export class Core {
    sources: Sources = {};
    private map: MapChoice | undefined;
    private lastLoad: Message[] = [];

    constructor(readonly disk: Disk, readonly module: Module) {}

    ask<K extends Kind>(kind: K, request: Request<K>): Reply<K> {
        return this.answer(kind, request) as Reply<K>;
    }

    recognise(path: string): Recognition {
        return this.call('recognise', { path }).value as Recognition;
    }

    private answer(kind: Kind, request: object): unknown {
        switch (kind) {
        case 'open':
            return this.open(request);
        case 'write': {
            const { path, text } = request as Request<'write'>;
            return this.open({ files: { [path]: text } });
        }
        case 'read':
            return { text: this.read((request as Request<'read'>).path) };
        case 'paint': case 'endStroke': case 'undo': case 'redo':
            return this.stateOf(this.call(kind, request));
        case 'draw': case 'swatch': case 'layer':
            return pixelsOf(this.call(kind, request));
        case 'exhibits': {
            const { value, messages } = this.call(kind, { ...request, sources: this.sources });
            return { items: value, problems: messages.filter(isError) };
        }
        case 'check':
            return this.call(kind, { sources: this.sources }).value;
        case 'palette':
            return { items: this.call(kind, request).value };
        case 'mapText':
            return { text: new TextDecoder().decode(this.call(kind, request).bytes) };
        case 'png':
            return { bytes: this.call(kind, request).bytes };
        default:
            return this.call(kind, request).value;
        }
    }

    private call(kind: string, request: object): Answer {
        this.module.host.unreadable.clear();
        const answer = this.module.call(kind, request);
        answer.messages.unshift(...[...this.module.host.unreadable].map(unreadable));
        if (!answer.isDone) throw new EngineError(answer.messages);
        return answer;
    }

    private open({ files = {}, sources = this.sources, map }: Request<'open'>): State {
        for (const [path, text] of Object.entries(files))
            this.disk.put(path, new DiskFile(text));
        const answer = this.call('load', { sources, map: map ?? this.map, replacesMap: !!map });
        this.sources = sources;
        // Only a map from a file is read again.
        if (map) this.map = 'path' in map || 'scenario' in map ? map : undefined;
        this.lastLoad = answer.messages;
        return this.stateOf(answer);
    }

    private stateOf({ value, messages }: Answer): State {
        return {
            ...(value as State),
            problem: this.lastLoad.find(isError) ?? messages.find(isError) ?? null,
            warnings: this.lastLoad.filter(message => !isError(message)),
        };
    }

    private read(path: string): string {
        const found = this.disk.find(path);
        if (!(found instanceof DiskFile))
            throw new EngineError([errorAt(path, 'cannot-read', 'there is no such file')]);
        const file = this.module.host.load(path, found);
        if (!file) throw new EngineError([unreadable(path)]);
        return new TextDecoder().decode(file.bytes);
    }
}

function isError(message: Message): boolean {
    return message.severity === 'error';
}

function unreadable(path: string): Message {
    return errorAt(path, 'cannot-read',
        'cannot read this file; if it has changed or moved since it was given, give it again');
}

function pixelsOf({ value, bytes }: Answer): Pixels {
    const { width, height } = value as Rect;
    return { width, height, data: new Uint8ClampedArray(bytes.buffer) };
}
