// Links to lines, and the chain of macros under a rule.
import type { Chain, Place, Rule } from '../../engine/protocol';
import { button, element, fill } from '../shell/dom';
import { Signal } from '../shell/signal';
import { baseName } from '../shell/words';

/** The place that the editor is asked to show. With line 0, the focus stays where it is. */
export const wantedPlace = new Signal<Place | null>(null);

export function placeLink(
    { file, line }: Place,
    text = `${baseName(file)}${line ? `:${line}` : ''}`,
): HTMLElement {
    const link = button('link', () => (wantedPlace.value = { file, line }), text);
    link.title = `Show ${file}${line ? `, line ${line}` : ''}`;
    return link;
}

function chainToggle(macros: Chain['macros'], list: HTMLElement): HTMLElement {
    const toggle = button(
        'disclose',
        () => {
            list.hidden = !list.hidden;
            toggle.ariaExpanded = String(!list.hidden);
            fill(
                list,
                ...macros.map(macro =>
                    element(
                        'li',
                        '',
                        placeLink(macro),
                        ' ',
                        element('code', '', `{${macro.name}}`),
                    ),
                ),
            );
        },
        '{…}',
    );
    toggle.ariaExpanded = 'false';
    toggle.ariaLabel = toggle.title = 'The chain of macros';
    list.hidden = true;
    return toggle;
}

/** A link, with a toggle for the macro calls that lead through it. */
export function chainedLink(link: HTMLElement, macros: Chain['macros'], verb = ''): HTMLElement {
    const line = element('div', 'rule-name', verb && element('span', 'verb', `${verb} `), link);
    const list = element('ol', 'chain');
    if (macros.length) line.append(chainToggle(macros, list), list);
    return line;
}

/** A flag that the map itself sets has no rule. */
export function ruleLink(rule: Rule | null, verb = ''): HTMLElement {
    if (!rule) return element('div', 'rule-name', `${verb} the map`);
    return chainedLink(placeLink(rule.call ?? rule, rule.label), rule.macros, verb);
}
