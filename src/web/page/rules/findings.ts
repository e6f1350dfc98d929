// What is wrong with the rules: the error that keeps the last good picture, and the findings of
// `check`.
import type { Finding, Message, Place, Severity } from '../../engine/protocol';
import type { Stage } from '../map/stage';
import { chainedLink, placeLink } from '../panels/places';
import { quiet, row, rows } from '../panels/rows';
import { byId, type Child, element, fill, onClick } from '../shell/dom';
import { coalesced, debounced } from '../shell/signal';
import { isDockOpen } from '../shell/tabs';
import { counted } from '../shell/words';
import type { Session } from '../work/session';
import type { Mark } from './editor';
import type { Texts } from './texts';

const SEVERITIES: Severity[] = ['error', 'warning', 'note'];
const CHECK_PAUSE_MS = 250;

function asFinding(message: Message): Finding {
    return { ...message, count: 1, places: [] };
}

/** The finding's own place, and then the calls that lead there, from the innermost. */
function trailOf({ file, line, call, macros }: Message): Place[] {
    return [...(file ? [{ file, line }] : []), ...(call ? [call] : []), ...macros.toReversed()];
}

function marksOf(finding: Finding, path: string): Mark[] {
    const isHere = ({ file }: Place): boolean => file === path;
    const places = [
        ...trailOf(finding).filter(isHere).slice(0, 1),
        ...finding.places.filter(isHere),
    ];
    const message = `${finding.message} [${finding.code}]`;
    return [...new Set(places.map(({ line }) => line))].map(line => ({
        line,
        severity: finding.severity,
        message,
    }));
}

function linkOf(message: Message): Child {
    const [place] = trailOf(message);
    if (!place) return null;
    return place.line
        ? chainedLink(placeLink(place), message)
        : element('span', 'rule-name', place.file);
}

function findingRow(finding: Finding): HTMLElement {
    const badge = element('span', `badge ${finding.severity}`, finding.code);
    badge.title = finding.severity;
    return row(
        null,
        linkOf(finding),
        badge,
        element('p', '', finding.message),
        finding.count > 1 && quiet(`In ${finding.count} places.`),
    );
}

export class Findings {
    private findings: Finding[] = [];
    private readonly checkSoon = debounced(
        coalesced(() => this.runCheck()),
        CHECK_PAUSE_MS,
    );

    constructor(
        private readonly session: Session,
        private readonly stage: Stage,
        private readonly texts: Texts,
    ) {}

    listen(): void {
        this.session.loads.follow(() => this.takeLoad());
        this.texts.showings.follow(() => this.markLines());
        onClick('findings-count', () => (isDockOpen.value = true));
    }

    private takeLoad(): void {
        const state = this.session.state.value;
        if (!state) return;
        const { problem } = state;
        const box = byId('problem');
        box.hidden = !problem;

        byId('findings').ariaBusy = String(!problem);
        if (!problem) return this.checkSoon();
        fill(
            box,
            linkOf(problem),
            element('p', '', problem.message),
            state.map && quiet('This is the last good picture.'),
        );
        this.show([asFinding(problem)]);
    }

    private async runCheck(): Promise<void> {
        const { engine, loads, state, work } = this.session;
        const load = loads.value;
        await this.stage.whenDrawn();
        if (load !== loads.value || state.value?.problem) return;
        // A check starts a second engine, which mere comments are not worth.
        const isBlank = !this.session.things.length && !/^[ \t]*[^#\s]/m.test(work.value.rules);
        const checked = isBlank ? [] : (await engine.ask('check', {})).findings;
        if (load !== loads.value) return;
        // The load alone knows the map, and so of its unknown codes.
        const unsaid = (state.value?.warnings ?? [])
            .filter(({ code }) => code !== 'rules-dropped')
            .filter(({ code }) => !checked.some(finding => finding.code === code));
        this.show([...checked, ...unsaid.map(asFinding)]);
        byId('findings').ariaBusy = 'false';
    }

    private show(findings: Finding[]): void {
        this.findings = findings;
        const badges = SEVERITIES.map(severity => {
            const count = findings.filter(finding => finding.severity === severity).length;
            return count > 0 && element('span', `badge ${severity}`, counted(count, severity));
        });
        fill(
            byId('findings-count'),
            ...badges,
            !findings.length && element('span', 'badge good', 'No findings'),
        );
        fill(byId('findings'), findings.length > 0 && rows(findings, findingRow));
        this.markLines();
    }

    private markLines(): void {
        const { editor } = this.texts;
        editor.mark(this.findings.flatMap(finding => marksOf(finding, editor.path)));
    }
}
