// The worked examples. Each is a map, rules whose comments teach, and a hex to look at first.
import type { Hex } from '../../engine/protocol';
import { button, element } from '../shell/dom';
import { clearMessages, hint } from '../shell/notices';
import { showTab } from '../shell/tabs';
import type { Session } from '../work/session';
import { newWork, OWN_RULES } from '../work/work';
import { wantedPlace } from '../panels/places';
import fight from './fight.cfg';
import firstRule from './first-rule.cfg';
import lake from './lake.map';
import mistakes from './mistakes.cfg';
import moor from './moor.map';
import newTerrain from './new-terrain.cfg';
import transition from './transition.cfg';

interface Example {
    title: string;
    idea: string;
    map: string;
    rules: string;
    hex: Hex;
}

const EXAMPLES: Example[] = [
    {
        title: 'A first rule',
        idea: 'One tile, one image, and a roll of the dice.',
        map: lake,
        rules: firstRule,
        hex: { x: 7, y: 6 },
    },
    {
        title: 'A transition',
        idea: 'One rule in six rotations, and the flag that claims an edge.',
        map: lake,
        rules: transition,
        hex: { x: 4, y: 4 },
    },
    {
        title: 'Two transitions fight for an edge',
        idea: 'Why an image is not there, and two ways to mend it.',
        map: lake,
        rules: fight,
        hex: { x: 5, y: 2 },
    },
    {
        title: 'A new terrain',
        idea: 'A type, a tile and its edges, from art that is there.',
        map: moor,
        rules: newTerrain,
        hex: { x: 5, y: 4 },
    },
    {
        title: 'Three mistakes',
        idea: 'What the game drops in silence, and check finds.',
        map: lake,
        rules: mistakes,
        hex: { x: 5, y: 3 },
    },
];

async function open(session: Session, { title, map, rules, hex }: Example): Promise<void> {
    hint('');
    clearMessages();
    await session.turnTo(newWork(title, { text: map }, rules));
    session.chosen.value = hex;
    showTab('why');
    wantedPlace.value = { file: OWN_RULES, line: 0 };
}

export function exampleButtons(session: Session, className: string): HTMLElement[] {
    return EXAMPLES.map(example =>
        button(
            className,
            () => open(session, example),
            element('span', '', example.title),
            element('small', '', example.idea),
        ),
    );
}
