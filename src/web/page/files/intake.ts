// Takes the files that the user drops or picks. The engine says what each one is.
import type { Given, Offer, State } from '../../engine/protocol';
import { wantedPlace } from '../panels/places';
import { byId, onClick } from '../shell/dom';
import { clearMessages, hint, messageText, say } from '../shell/notices';
import { during } from '../shell/progress';
import { showTab } from '../shell/tabs';
import type { Session } from '../work/session';
import { earlier } from '../work/store';
import { thingTitle } from '../work/work';
import { keep, type Keepsake, keepsakesOfDrop, keepsakesOfHandles, recall } from './keepsakes';

/** The user's Cancel is no failure. */
function unlessCancelled(failure: unknown): null {
    if (failure instanceof DOMException && failure.name === 'AbortError') return null;
    throw failure;
}

export class Intake {
    constructor(private readonly session: Session) {}

    listen(): void {
        onClick('pick-folder', () => this.pickFolder());
        onClick('pick-files', () => this.pickFiles());
        for (const id of ['folder-input', 'files-input']) {
            const input = byId(id, HTMLInputElement);
            input.addEventListener('change', () => {
                const files = [...(input.files ?? [])];
                const loose = input.webkitdirectory
                    ? []
                    : files.map(file => ({ name: file.name, handle: null, file }));
                input.value = '';
                if (files.length) void this.take(files, Promise.resolve(loose));
            });
        }
        this.listenForDrops();
        this.session.engine.onReload = (state, paths) => void this.takeReload(state, paths);
    }

    async pickFolder(): Promise<void> {
        if (!window.showDirectoryPicker) {
            say('Your browser may call this an upload, but nothing leaves this machine.');
            return byId('folder-input').click();
        }
        const folder = await window.showDirectoryPicker().catch(unlessCancelled);
        if (folder) await this.take([folder], keepsakesOfHandles([folder]));
    }

    async pickFiles(): Promise<void> {
        if (!window.showOpenFilePicker) return byId('files-input').click();
        const files = await window.showOpenFilePicker({ multiple: true }).catch(unlessCancelled);
        if (files) await this.take(files, keepsakesOfHandles(files));
    }

    /**
     * Gives the engine those of the things that the browser still lets us read, and returns what it
     * made of them.
     */
    async recall(things: Given[], mayAsk: boolean): Promise<Given[]> {
        const { handles, files } = await recall(things, mayAsk);
        const found: Given[] = [];
        for (const offer of [files, handles])
            if (offer.length)
                found.push(
                    ...(await during('Reading your files', this.session.engine.add(offer))).given,
                );
        return found.filter(({ path }) => things.some(thing => thing.path === path));
    }

    /** For a click on a thing that is out of reach, or is not watched. */
    async openAgain(thing: Given): Promise<void> {
        const { session } = this;
        const found = session.reachable.has(thing.path)
            ? []
            : await this.recall(session.missingThings, true);
        if (found.length) return this.use(found);
        await (['map', 'rules', 'tables'].includes(thing.kind)
            ? this.pickFiles()
            : this.pickFolder());
    }

    private listenForDrops(): void {
        const target = byId('drop-target');
        const hasFiles = (event: DragEvent): boolean =>
            event.dataTransfer?.types.includes('Files') ?? false;
        const over = (event: DragEvent): void => {
            if (!hasFiles(event)) return;
            event.preventDefault();
            target.hidden = false;
        };
        const drop = (event: DragEvent): void => {
            if (!event.dataTransfer || !hasFiles(event)) return;
            event.preventDefault();
            // The editor would paste the file's text.
            event.stopPropagation();
            target.hidden = true;
            void this.take(event.dataTransfer, keepsakesOfDrop(event.dataTransfer));
        };
        addEventListener('dragenter', over);
        addEventListener('dragover', over);
        addEventListener('dragleave', event => (target.hidden ||= !event.relatedTarget));
        // No pointer moves during a drag, and not every drag that is called off says so.
        addEventListener('pointermove', () => (target.hidden = true));
        addEventListener('drop', drop, { capture: true });
    }

    private async take(offer: Offer, keepsakes: Promise<Keepsake[]>): Promise<void> {
        const { session } = this;
        clearMessages();
        const { given, refused } = await during('Reading your files', session.engine.add(offer));
        for (const message of refused) say(messageText(message), 'error');
        if (!given.length) return;
        hint('');
        const inUse = [session.work.value, ...earlier.value.map(({ work }) => work)].flatMap(
            work => work.things,
        );
        await keep(await keepsakes, given, inUse);
        await during('Loading the rules and the map', this.use(given));
    }

    private async use(given: Given[]): Promise<void> {
        const { session } = this;
        const wasMissing = session.missingThings;
        const news = given.filter(({ path }) => !wasMissing.some(thing => thing.path === path));
        const isFirst = (thing: Given): boolean =>
            !session.reachable.has(thing.path) && news.includes(thing);
        const rules = given.find(thing => thing.kind === 'rules' && isFirst(thing));
        const folder = given.find(
            thing => ['game', 'addon', 'maps'].includes(thing.kind) && isFirst(thing),
        );
        await session.addThings(given);
        const map = news.findLast(({ kind }) => kind === 'map');
        if (map)
            await session
                .openMap(map.name, { path: map.path })
                .catch((failure: unknown) => this.refuseMap(map, failure));
        else if (news.length < given.length) await session.begin(session.work.value);
        else await session.loadSources();
        if (rules) wantedPlace.value = { file: rules.path, line: 0 };
        if (folder || !(map ?? rules)) showTab('files');
        if (folder && !map)
            say(`${thingTitle(folder)} is loaded. Choose one of its maps under Files.`);
        if (given.some(thing => !thing.isWatched && thing.kind !== 'game'))
            say('The page cannot see later changes. After you save a file, pick it again.');
    }

    private async refuseMap(map: Given, failure: unknown): Promise<void> {
        await this.session.removeThing(map);
        throw failure;
    }

    private async takeReload(state: State, paths: string[]): Promise<void> {
        await this.session.followOwnRules(paths);
        this.session.takeLoad(state);
        await this.session.writeEdits(paths);
        if (state.hasConflict)
            say(
                'The map has changed on disk, but your painting is kept. ' +
                    'Choose the map under Files to read it anew.',
                'warning',
            );
    }
}
