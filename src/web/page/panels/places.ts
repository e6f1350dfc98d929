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

/** One line of a chain, and what stands there. */
interface Step extends Place {
    text: string;
}

function chainToggle(steps: Step[], list: HTMLElement): HTMLElement {
    const item = (step: Step): HTMLElement =>
        element('li', '', placeLink(step), ' ', element('code', '', step.text));
    const flip = (): void => {
        list.hidden = !list.hidden;
        toggle.ariaExpanded = String(!list.hidden);
        fill(list, ...steps.map(item));
    };
    const toggle = button('disclose', flip, '{…}');
    toggle.ariaExpanded = 'false';
    toggle.ariaLabel = toggle.title = 'The chain of macros';
    list.hidden = true;
    return toggle;
}

/** A link, with a toggle for the macro calls that lead through it, and for the tag at their end. */
export function chainedLink(
    link: HTMLElement,
    { macros, tag }: Chain & { tag?: Place },
    verb = '',
): HTMLElement {
    const line = element('div', 'rule-name', verb && element('span', 'verb', `${verb} `), link);
    if (!macros.length) return line;
    const steps: Step[] = macros.map(macro => ({ ...macro, text: `{${macro.name}}` }));
    if (tag) steps.push({ ...tag, text: '[terrain_graphics]' });
    const list = element('ol', 'chain');
    line.append(chainToggle(steps, list));
    return element('div', '', line, list);
}

/** A flag that the map itself sets has no rule. */
export function ruleLink(rule: Rule | null, verb = ''): HTMLElement {
    if (!rule) return element('div', 'rule-name', `${verb} the map`);
    return chainedLink(placeLink(rule.call ?? rule, rule.label), rule, verb);
}
