// The user's things, the maps that they have, and earlier work.
import type { Exhibit, Given } from '../../engine/protocol';
import type { Intake } from '../files/intake';
import { button, byId, element, fill } from '../shell/dom';
import { clearMessages, hint, messageText, say } from '../shell/notices';
import { coalesced } from '../shell/signal';
import { tab } from '../shell/tabs';
import type { Session } from '../work/session';
import { earlier, forget, type Stored } from '../work/store';
import { isBase, pathsOf, thingTitle } from '../work/work';
import { heading, quiet, row, rows } from './rows';

const KINDS: Record<Given['kind'], string> = {
    game: 'game',
    addon: 'add-on',
    images: 'images',
    rules: 'rules',
    tables: 'tables',
    map: 'map',
    maps: 'maps',
};

export class FilesPanel {
    private readonly search = byId('map-search', HTMLInputElement);
    /** Null while the engine is looking for them. */
    private exhibits: Exhibit[] | null = [];
    /** The things of which `exhibits` was asked. */
    private listedThings = '[]';

    constructor(
        private readonly session: Session,
        private readonly intake: Intake,
    ) {}

    listen(): void {
        const list = coalesced(() => this.listExhibits());
        this.session.loads.follow(() => this.showThings());
        this.session.loads.follow(list);
        this.session.openings.follow(() => this.markCurrent());
        tab.follow(list);
        earlier.follow(list => this.showEarlier(list));
        this.search.addEventListener('input', () => this.showExhibits());
        this.showExhibits();
    }

    private thingRow(thing: Given): HTMLElement {
        const isMissing = !this.session.reachable.has(thing.path);
        const again = button(
            'link',
            () => this.intake.openAgain(thing),
            isMissing ? 'Open again' : 'Pick again',
        );
        const remove = button('link', () => this.session.removeThing(thing), 'Remove');
        const state = isMissing
            ? element(
                  'p',
                  'error-text',
                  'Not loaded: after a reload, the browser must be asked for it. ',
                  again,
              )
            : thing.isWatched
              ? quiet('The map is redrawn when you save a file.')
              : quiet('Changes on disk are not seen. ', again);
        const title = element(
            'span',
            '',
            element('b', '', thingTitle(thing)),
            ' ',
            element('span', 'badge', KINDS[thing.kind]),
        );
        return row(null, title, remove, state);
    }

    private showThings(): void {
        const { things } = this.session.work.value;
        const words =
            'Drop the game’s folder, an add-on, a map or images anywhere on this page. ' +
            'They never leave this machine.';
        const pickers = element(
            'div',
            'fields',
            button('plain', () => this.intake.pickFolder(), 'Open a folder…'),
            button('plain', () => this.intake.pickFiles(), 'Open files…'),
        );
        const lacksGame = things.some(({ kind }) => kind === 'addon') && !things.some(isBase);
        fill(
            byId('sources'),
            heading('Your files'),
            things.length ? rows(things, thing => this.thingRow(thing)) : quiet(words),
            lacksGame &&
                quiet('These are terrac’s own rules and art. For the game’s, drop its folder too.'),
            pickers,
        );
    }

    private async listExhibits(): Promise<void> {
        const { things, engine, state } = this.session;
        const key = JSON.stringify(things);
        if (tab.value !== 'files' || state.value?.problem || key === this.listedThings) return;
        this.listedThings = key;
        const folders = pathsOf(things, 'maps');
        const hasAny = pathsOf(things, 'game', 'addon', 'maps').length > 0;
        const loose = things
            .filter(({ kind }) => kind === 'map')
            .map(({ name, path }) => ({ name, section: null, map: { path } }));
        this.exhibits = null;
        this.showExhibits();
        const { items, problems } = await (hasAny
            ? engine.ask('exhibits', { folders })
            : { items: [], problems: [] });
        for (const problem of problems) say(messageText(problem), 'warning');
        this.exhibits = [...loose, ...items];
        this.showExhibits();
    }

    private exhibitRow({ name, section, map }: Exhibit): HTMLElement {
        const open = (): Promise<void> => {
            hint('');
            clearMessages();
            return this.session.openMap(name, map);
        };
        const choice = button(
            '',
            open,
            element('span', '', name),
            section && element('small', '', section),
        );
        choice.value = JSON.stringify(map);
        choice.ariaCurrent = String(choice.value === JSON.stringify(this.session.work.value.map));
        return element('li', '', choice);
    }

    private showExhibits(): void {
        byId('maps').hidden = this.exhibits?.length === 0;
        if (!this.exhibits) return fill(byId('map-list'), quiet('Looking for maps…'));
        const words = this.search.value.toLowerCase().split(/\s+/);
        const found = this.exhibits.filter(({ name, section }) =>
            words.every(word => `${name} ${section ?? ''}`.toLowerCase().includes(word)),
        );

        fill(
            byId('map-list'),
            found.length
                ? rows(found, exhibit => this.exhibitRow(exhibit))
                : quiet('No map has such a name.'),
        );
    }

    private markCurrent(): void {
        const current = JSON.stringify(this.session.work.value.map);
        for (const choice of byId('map-list').querySelectorAll('button'))
            choice.ariaCurrent = String(choice.value === current);
    }

    private showEarlier(list: Stored[]): void {
        const storedRow = (stored: Stored): HTMLElement => {
            const when = new Date(stored.savedAtMs).toLocaleString(undefined, {
                dateStyle: 'medium',
                timeStyle: 'short',
            });
            const back = button('link', () => this.session.goBackTo(stored), stored.work.title);
            return row(
                null,
                back,
                button('link', () => forget(stored), 'Delete'),
                quiet(when),
            );
        };
        fill(
            byId('earlier'),
            ...(list.length ? [heading('Earlier work'), rows(list, storedRow)] : []),
        );
    }
}
