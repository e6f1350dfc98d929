// Which file the editor shows, and where its text comes from and goes to.
import type { Place } from '../../engine/protocol';
import { wantedPlace } from '../panels/places';
import { byId, download, fill, onClick } from '../shell/dom';
import { during } from '../shell/progress';
import { coalesced, debounced, Signal } from '../shell/signal';
import { isDockOpen } from '../shell/tabs';
import { baseName } from '../shell/words';
import type { Session } from '../work/session';
import { holds, isBase, OWN_RULES, pathsOf } from '../work/work';
import { Editor } from './editor';

const TYPING_PAUSE_MS = 120;

export class Texts {
    readonly editor = new Editor(byId('editor'), (path, text) => this.takeTyping(path, text));
    /** Counts the times that a text was put in the editor. */
    readonly showings = new Signal(0);

    private readonly visited = new Set<string>();
    /** The shown file's text, before the user typed in it. */
    private original = '';
    private readonly unsent = new Map<string, string>();
    private readonly send = coalesced(() => this.sendUnsent());
    private readonly sendSoon = debounced(this.send, TYPING_PAUSE_MS);

    constructor(private readonly session: Session) {}

    listen(): void {
        const select = byId('file', HTMLSelectElement);
        select.addEventListener('change', () => {
            isDockOpen.value = true;
            void this.show(select.value);
        });
        wantedPlace.follow(place => place && this.goTo(place));
        this.session.loads.follow(coalesced(() => this.showAgain()));
        onClick('revert', () => this.editor.replaceAll(this.original));
        onClick('save-rules', async () =>
            download(baseName(this.editor.path), new Blob([await this.textOf(this.editor.path)])),
        );
    }

    private isUsers(path: string): boolean {
        return (
            path === OWN_RULES ||
            this.session.things.some(thing => !isBase(thing) && holds(thing, path))
        );
    }

    /** What the page holds of a file, which may be newer than the engine's. */
    private typedText(path: string): string | undefined {
        const { rules, edits } = this.session.work.value;
        return path === OWN_RULES ? rules : (this.unsent.get(path) ?? edits[path]?.text);
    }

    private async textOf(path: string): Promise<string> {
        const text = this.typedText(path) ?? (await this.session.engine.ask('read', { path })).text;
        // The user may have typed meanwhile.
        return this.typedText(path) ?? text;
    }

    private async show(path: string): Promise<void> {
        const text = await this.textOf(path);
        this.original = this.session.work.value.edits[path]?.original ?? text;
        this.editor.show(path, text, !this.isUsers(path));
        this.visited.add(path);
        this.showBar();
        this.showings.value++;
    }

    /** A load may have changed the file, or taken it away. */
    private async showAgain(): Promise<void> {
        const { path } = this.editor;
        const isOwn = !path || path === OWN_RULES;
        const isThere = !isOwn && (await this.session.read(path)) !== null;
        if (path !== this.editor.path) return;
        if (!isThere) this.visited.delete(path);
        await this.show(isThere ? path : OWN_RULES);
    }

    private async goTo({ file, line }: Place): Promise<void> {
        isDockOpen.value = true;
        await this.show(file);
        if (line) this.editor.goTo(line);
    }

    private showBar(): void {
        const { path } = this.editor;
        const { edits } = this.session.work.value;
        const given = pathsOf(this.session.things, 'rules');
        const paths = new Set([
            OWN_RULES,
            ...given,
            ...Object.keys(edits).filter(file => this.isUsers(file)),
            ...this.visited,
        ]);
        fill(
            byId('file'),
            ...[...paths].map(file =>
                Object.assign(new Option(baseName(file), file, false, file === path), {
                    title: file,
                }),
            ),
        );
        const isEdited = Object.hasOwn(edits, path);
        const state = isEdited
            ? 'changed in this page only'
            : this.isUsers(path)
              ? 'typing here leaves your file as it is'
              : 'read-only';
        byId('file-state').textContent =
            path === OWN_RULES
                ? 'Your rules. The picture follows as you type.'
                : `${path} · ${state}`;
        byId('revert').hidden = !isEdited;
    }

    private takeTyping(path: string, text: string): void {
        const { session } = this;
        if (path === OWN_RULES) session.amend({ rules: text, isTyped: true });
        else if (text === this.original) session.dropEdit(path);
        else
            session.amend({
                edits: { ...session.work.value.edits, [path]: { text, original: this.original } },
                isTyped: true,
            });

        this.unsent.set(path, text);
        this.sendSoon();
        this.showBar();
    }

    private async sendUnsent(): Promise<void> {
        for (const path of this.unsent.keys()) {
            const text = this.typedText(path) ?? '';
            this.unsent.delete(path);
            this.session.takeLoad(
                await during('Loading the rules', this.session.engine.ask('write', { path, text })),
            );
        }
    }
}
