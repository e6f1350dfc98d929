// The engine as a page uses it. One worker holds the map. A second, which starts when it is first
// needed, reads the sources again for `check` and `exhibits`, so that they hold up no picture.
import { Line } from './line.js';
import { type Files, type Thing, thingsOf } from './offers.js';
import {
    type Engine, EngineError, errorAt, type Given, type Kind, type Message, type Offer,
    type Progress, type Reply, type Request, type Sources,
} from './protocol.js';
import { thingUnder, watch } from './watch.js';

const TASKS: Partial<Record<Kind, string>> = {
    open: 'Loading',
    write: 'Loading the rules',
    exhibits: 'Listing the scenarios',
    check: 'Checking',
    contention: 'Finding contests',
    png: 'Drawing the picture',
};
/** Work that ends sooner shows no progress. */
const LONG_MS = 250;

/** A file that a worker lacks costs it a second try, so these are handed over beforehand. */
const TEXT = /\.(cfg|map|mask|pbl|tm[jx]|ts[jx]|t[jx]|txt|xml)$|\/changelog\.md$/i;
const TEXT_OR_TERRAIN = new RegExp(`${TEXT.source}|/terrain/`, 'i');

/** Runs jobs one after another. */
class Queue {
    private last: Promise<unknown> = Promise.resolve();

    run<T>(job: () => Promise<T>): Promise<T> {
        const result = this.last.then(job);
        this.last = result.catch(() => null);
        return result;
    }
}

class Client implements Engine {
    onProgress: Engine['onProgress'] = () => undefined;
    onReload: Engine['onReload'] = () => undefined;

    private readonly files: Files = new Map();
    private readonly front = new Line(this.files, now => this.onProgress(now));
    private readonly frontQueue = new Queue();
    private back: Line | undefined;
    private readonly backQueue = new Queue();
    /** The changes of the disk that the second worker has yet to make, by path. */
    private readonly backlog = new Map<string, (line: Line) => Promise<void>>();
    private sources: Sources = {};
    private readonly watchStops = new Map<string, () => void>();
    private readonly longTasks = new Set<Progress>();

    ask<K extends Kind>(kind: K, request: Request<K>): Promise<Reply<K>> {
        const isAside = kind === 'check' || kind === 'exhibits';
        const job = (): Promise<unknown> => this.showing(TASKS[kind], () =>
            (isAside ? this.askBack(kind, request) : this.askFront(kind, request)));
        const reply = isAside
            ? this.frontQueue.run(async () => null).then(() => this.backQueue.run(job))
            : this.frontQueue.run(job);
        return reply as Promise<Reply<K>>;
    }

    add(offer: Offer): Promise<{ given: Given[]; refused: Message[] }> {
        const offered = thingsOf(offer);
        return this.frontQueue.run(() => this.showing('Reading the folder', async () => {
            const given: Given[] = [];
            const refused: Message[] = [];
            for (const thing of await offered) {
                try {
                    given.push(...await this.take(thing));
                } catch (error) {
                    refused.push(...error instanceof EngineError ? error.messages
                        : [errorAt(thing.name, 'cannot-read', `cannot read it: ${String(error)}`)]);
                }
            }
            return { given, refused };
        }));
    }

    private async showing<T>(task: string | undefined, job: () => Promise<T>): Promise<T> {
        const progress = { task: task ?? 'Drawing', share: null };
        const timer = setTimeout(() => {
            this.longTasks.add(progress);
            this.onProgress(progress);
        }, LONG_MS);
        try {
            return await job();
        } finally {
            clearTimeout(timer);
            this.longTasks.delete(progress);
            this.onProgress([...this.longTasks].at(-1) ?? null);
        }
    }

    private async askFront(kind: Kind, request: Request<Kind>): Promise<unknown> {
        const written = request as Request<'write'>;
        const { files = {}, sources } = kind === 'open' ? request as Request<'open'>
            : { files: kind === 'write' ? { [written.path]: written.text } : {} };
        for (const [path, text] of Object.entries(files))
            this.leaveForBack(`text ${path}`, line => line.call('store', path, text));
        const reply = await this.front.call('ask', kind, request);
        this.sources = sources ?? this.sources;
        return reply;
    }

    private async askBack(kind: Kind, request: Request<Kind>): Promise<unknown> {
        this.back ??= new Line(this.files, () => undefined);
        for (const [key, change] of this.backlog) {
            this.backlog.delete(key);
            await change(this.back);
        }
        await this.back.call('useSources', this.sources);
        return this.back.call('ask', kind, request);
    }

    private leaveForBack(key: string, change: (line: Line) => Promise<void>): void {
        this.backlog.delete(key);
        this.backlog.set(key, change);
    }

    /** Puts `listed` in the place of all that was at `place`, and gives their paths. */
    private async mount(place: string, listed: Files, isFolder: boolean): Promise<string[]> {
        for (const path of this.files.keys())
            if (path === place || path.startsWith(`${place}/`)) this.files.delete(path);
        for (const [path, get] of listed) this.files.set(`${place}${path}`, get);
        const paths = [...listed.keys()].map(path => `${place}${path}`);
        await this.front.call('mount', place, paths, isFolder);
        this.leaveForBack(`place ${place}`, async line => {
            await line.call('mount', place, paths, isFolder);
            await line.supply(paths.filter(path => TEXT.test(path)));
        });
        return paths;
    }

    private async take(thing: Thing): Promise<Given[]> {
        const listed: Files = new Map();
        await thing.list('', listed);
        // The engine's own folders are the bundle and the hidden ones.
        let place = /^terrac$|^\./.test(thing.name) ? `yours/${thing.name}` : thing.name;
        let paths = await this.mount(place, listed, thing.isFolder);
        let known = await this.front.call('recognise', place);
        if (known.home) {
            await this.mount(place, new Map(), false);
            place = `${known.home}/${thing.name}`;
            paths = await this.mount(place, listed, thing.isFolder);
            known = await this.front.call('recognise', place.slice(0, place.indexOf('/')));
        }
        await this.front.supply(paths.filter(path => TEXT_OR_TERRAIN.test(path)));
        const isWatched = await this.follow(thing, place);
        return known.found.map(found => ({
            ...found,
            name: found.path.startsWith(`${place}/`) ? found.path : thing.name,
            offered: thing.name,
            isWatched,
        }));
    }

    private async follow({ handle }: Thing, place: string): Promise<boolean> {
        this.watchStops.get(place)?.();
        const stop = handle && await watch(handle, changed => {
            this.frontQueue.run(() => this.showing(TASKS.open, () =>
                this.reload(handle, place, changed))).catch(reportError);
        });
        if (stop) this.watchStops.set(place, stop);
        return !!stop;
    }

    private async reload(top: FileSystemHandle, place: string, changed: string[][]): Promise<void> {
        const paths: string[] = [];
        for (const names of changed) {
            const thing = await thingUnder(top, names);
            const listed: Files = new Map();
            // What goes away meanwhile is told of next.
            await thing?.list('', listed).catch(() => null);
            const path = [place, ...names].join('/');
            const inner = await this.mount(path, listed, thing?.isFolder ?? false);
            await this.front.supply(inner.filter(one => TEXT_OR_TERRAIN.test(one)));
            paths.push(...inner.length ? inner : [path]);
        }
        this.onReload(await this.front.call('ask', 'open', {}) as Reply<'open'>, paths);
    }
}

export function startEngine(): Engine {
    return new Client();
}
