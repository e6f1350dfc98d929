// Keeps the engine in step with the work, and tells the panels what came of it.
import type {
    Engine,
    Given,
    Hex,
    HexFacts,
    MapChoice,
    Request,
    State,
    View,
} from '../../engine/protocol';
import { say } from '../shell/notices';
import { during } from '../shell/progress';
import { Signal } from '../shell/signal';
import { forget, putAside, type Stored, storeWork } from './store';
import { holds, isWorthKeeping, OWN_RULES, sourcesOf, withThings, type Work } from './work';

export class Session {
    readonly work: Signal<Work>;
    readonly state = new Signal<State | null>(null);
    /** These count the loads of rules, and the maps that were opened. */
    readonly loads = new Signal(0);
    readonly openings = new Signal(0);
    readonly view = new Signal<View>({});
    /** The hex that Why explains. */
    readonly chosen = new Signal<Hex | null>(null);
    /**
     * The paths of the things that the engine has. After a reload, some of the work's may be
     * missing.
     */
    readonly reachable = new Set<string>();

    constructor(
        readonly engine: Engine,
        work: Work,
    ) {
        this.work = new Signal(work);
    }

    get things(): Given[] {
        return this.work.value.things.filter(thing => this.reachable.has(thing.path));
    }

    get missingThings(): Given[] {
        return this.work.value.things.filter(thing => !this.reachable.has(thing.path));
    }

    amend(changes: Partial<Work>): void {
        this.work.value = { ...this.work.value, ...changes };
        void storeWork(this.work.value);
    }

    look(changes: View): void {
        this.view.value = { ...this.view.value, ...changes };
    }

    setTime(time: string): void {
        this.amend({ time });
        this.look({ time: time || undefined });
    }

    /** Takes the answer to a request that loaded the rules. */
    takeLoad(state: State): void {
        const { time } = this.work.value;
        const known = state.times.some(({ name }) => name === time) ? time : undefined;
        if (known !== this.view.value.time) this.look({ time: known });
        this.state.value = state;
        this.loads.value++;
    }

    /** Replaces all the work. */
    async begin(work: Work): Promise<void> {
        const things = work.things.filter(thing => this.reachable.has(thing.path));
        const sources = sourcesOf(things);
        const files = { ...(await this.originals()), [OWN_RULES]: work.rules };
        const copy = work.mapText === null ? null : { text: work.mapText };
        const isWhole = !work.isPainted && things.length === work.things.length;
        const map = isWhole ? work.map : (copy ?? work.map);
        let state = await this.open({ files, sources, map }).catch(async (failure: unknown) => {
            if (copy) return this.open({ sources, map: copy });
            await this.open({ files: { [OWN_RULES]: this.work.value.rules } });
            throw failure;
        });
        if (state.problem) {
            // There is no last good picture yet, so terrac's own rules give one.
            await this.open({ sources: {}, map: copy ?? map });
            state = await this.open({ sources });
        }
        const isSameMap = work === this.work.value && this.state.value !== null;
        this.amend(work);
        if (isSameMap) this.takeLoad(state);
        else this.takeMap(state);
        await this.writeEdits();
    }

    /** As `begin`, but what the user had is kept as earlier work. */
    async turnTo(work: Work): Promise<void> {
        const before = this.work.value;
        await this.begin(work);
        if (isWorthKeeping(before)) this.offerBack(before);
    }

    async goBackTo(stored: Stored): Promise<void> {
        if (stored.work.version !== 1)
            throw new Error('That work is from a later release of this page.');
        await this.turnTo(stored.work);
        await forget(stored);
    }

    async openMap(title: string, map: MapChoice): Promise<void> {
        const before = this.work.value;
        const state = await this.open({ sources: sourcesOf(this.things), map });
        const mapText =
            'seed' in map || state.problem ? null : (await this.engine.ask('mapText', {})).text;
        this.amend({ title, map, mapText, isPainted: false });
        this.takeMap(state);
        if (before.isPainted) this.offerBack(before);
    }

    /** They are not loaded yet. A file with the name of the page's own rules takes their place. */
    async addThings(given: Given[]): Promise<void> {
        for (const { path } of given) this.reachable.add(path);
        this.amend({ things: withThings(this.work.value.things, given) });
        await this.followOwnRules(given.map(({ path }) => path));
    }

    /**
     * Where the user's disk has given the engine a text for the page's own rules, the editor
     * follows.
     */
    async followOwnRules(changedPaths: string[]): Promise<void> {
        if (!changedPaths.includes(OWN_RULES)) return;
        const before = this.work.value;
        const { text } = await this.engine.ask('read', { path: OWN_RULES });
        if (text === before.rules) return;
        if (before.isTyped) this.offerBack(before);
        this.amend({ rules: text, isTyped: false });
    }

    async removeThing({ path }: Given): Promise<void> {
        this.amend({ things: this.work.value.things.filter(thing => thing.path !== path) });
        const { map } = this.work.value;
        await ('scenario' in map ? this.begin(this.work.value) : this.loadSources());
    }

    /** After the things have changed. */
    async loadSources(): Promise<void> {
        this.takeLoad(await this.open({ sources: sourcesOf(this.things) }));
        await this.writeEdits();
    }

    /** Takes the answer to the end of a stroke, an undo or a redo. */
    async takePainting(state: State): Promise<void> {
        this.state.value = state;
        if (state.canUndo || state.canRedo)
            this.amend({ mapText: (await this.engine.ask('mapText', {})).text, isPainted: true });
    }

    /** Under a point of the full-size picture. */
    hexAt({ x, y }: { x: number; y: number }): Promise<HexFacts | null> {
        return this.engine.ask('hexAt', { x: Math.floor(x), y: Math.floor(y) });
    }

    /** Null if the engine cannot read it. */
    read(path: string): Promise<string | null> {
        return this.engine.ask('read', { path }).then(
            ({ text }) => text,
            () => null,
        );
    }

    /** Whether the file is of a thing that the engine has. */
    has(path: string): boolean {
        return this.things.some(thing => holds(thing, path));
    }

    /**
     * Gives the engine the editor's changes to the user's files, but a file that has changed on
     * disk wins.
     */
    async writeEdits(changedPaths?: string[]): Promise<void> {
        for (const [path, edit] of Object.entries(this.work.value.edits)) {
            if (!this.has(path) || changedPaths?.includes(path) === false) continue;
            const text = await this.read(path);
            if (text === edit.text) continue;
            if (text === edit.original) {
                this.takeLoad(await this.engine.ask('write', { path, text: edit.text }));
                continue;
            }
            putAside(this.work.value);
            this.dropEdit(path);
            this.loads.value++;
            say(
                `${path} has changed on disk, and that is now drawn. ` +
                    'What you typed into it here is under Files, as earlier work.',
                'warning',
            );
        }
    }

    dropEdit(path: string): void {
        this.amend({
            edits: Object.fromEntries(
                Object.entries(this.work.value.edits).filter(([key]) => key !== path),
            ),
        });
    }

    /** The texts that take the editor's changes out of the engine's files again. */
    private async originals(): Promise<Record<string, string>> {
        const texts: Record<string, string> = {};
        for (const [path, edit] of Object.entries(this.work.value.edits))
            if (this.has(path) && (await this.read(path)) === edit.text)
                texts[path] = edit.original;
        return texts;
    }

    private open(request: Request<'open'>): Promise<State> {
        return during('Loading the rules and the map', this.engine.ask('open', request));
    }

    private takeMap(state: State): void {
        this.chosen.value = null;
        this.takeLoad(state);
        this.openings.value++;
    }

    private offerBack(work: Work): void {
        const stored = putAside(work);
        say(`Your work on “${work.title}” is kept under Files.`, 'note', {
            label: 'Go back',
            run: () => this.goBackTo(stored),
        });
    }
}
