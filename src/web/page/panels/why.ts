// The panel that explains the chosen hex.
import type { HexFacts, Rule } from '../../engine/protocol';
import { exampleButtons } from '../examples/examples';
import { LOST_COLOUR, WON_COLOUR } from '../map/outlines';
import type { Stage } from '../map/stage';
import { byId, element, fill } from '../shell/dom';
import { remember } from '../shell/preferences';
import { coalesced } from '../shell/signal';
import { tab } from '../shell/tabs';
import type { Session } from '../work/session';
import { explanationLists } from './explanation';
import { heading, legend, quiet } from './rows';

export class WhyPanel {
    private readonly panel = byId('why');
    private readonly caption = element('div');
    private shownKey = '';
    private chosenRow: HTMLElement | null = null;

    constructor(
        private readonly session: Session,
        private readonly stage: Stage,
    ) {}

    listen(): void {
        const { session } = this;
        const refresh = coalesced(() => this.refresh());
        for (const signal of [session.chosen, session.state, session.view, tab])
            signal.follow(refresh);
        session.chosen.follow(chosen => session.state.value && remember({ chosen }));
    }

    private async refresh(): Promise<void> {
        const { engine, chosen, view } = this.session;
        await this.chooseRow(null);
        const facts =
            chosen.value && tab.value === 'why' ? await engine.ask('hex', chosen.value) : null;
        this.stage.outline({ chosen: facts?.box ?? null });
        if (!facts) return this.showWelcome();
        const question = { x: facts.x, y: facts.y, view: view.value };
        const why = await engine.ask('explain', question);
        const layers = await Promise.all(
            why.images.map((_, index) => engine.ask('layer', { ...question, index })),
        );
        fill(
            this.panel,
            this.head(facts),
            ...explanationLists(why, layers, (row, rule) => this.offer(row, rule)),
        );
        this.noteShown(`${facts.x},${facts.y}`);
    }

    private noteShown(key: string): void {
        if (key !== this.shownKey) this.panel.scrollTop = 0;
        this.shownKey = key;
    }

    private head({ x, y, terrain, name }: HexFacts): HTMLElement {
        const title = element(
            'h2',
            '',
            `Hex ${x},${y} `,
            element('code', '', terrain),
            ' ',
            element('span', 'quiet', name),
        );
        return element('div', 'panel-head', title, this.caption);
    }

    private showWelcome(): void {
        if (this.shownKey === 'welcome') return;
        const words =
            'Choose a hex to see its images in order, who holds each edge and corner, ' +
            'and who lost to whom.';
        const head = element(
            'div',
            'panel-head',
            element('h2', '', 'Why does it look like that?'),
            quiet(words),
        );
        fill(
            this.panel,
            head,
            heading('Learn from an example'),
            ...exampleButtons(this.session, 'card'),
        );
        this.noteShown('welcome');
    }

    private offer(row: HTMLElement, rule: Rule): HTMLElement {
        const toggle = (event: Event): void => {
            if (event.target instanceof HTMLButtonElement) return;
            void this.chooseRow(row === this.chosenRow ? null : { row, rule });
        };
        row.classList.add('choosable');
        row.tabIndex = 0;
        row.addEventListener('click', toggle);
        row.addEventListener('keydown', event => event.key === 'Enter' && toggle(event));
        return row;
    }

    private async chooseRow(choice: { row: HTMLElement; rule: Rule } | null): Promise<void> {
        this.chosenRow?.classList.remove('chosen');
        this.chosenRow = choice?.row ?? null;
        this.chosenRow?.classList.add('chosen');
        fill(
            this.caption,
            choice
                ? legend([
                      [WON_COLOUR, 'It won'],
                      [LOST_COLOUR, 'It lost'],
                  ])
                : quiet('Choose a row to see its rule on the map.'),
        );
        const area = this.stage.surroundings();
        const outcomes = choice
            ? await this.session.engine.ask('outcomes', { rule: choice.rule.id, area })
            : { won: [], lost: [] };
        if (this.chosenRow === (choice?.row ?? null)) this.stage.outline(outcomes);
    }
}
