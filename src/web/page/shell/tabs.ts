// The tabs of the side panel.
import { byId, onClick } from './dom';
import { remember, remembered } from './preferences';
import { Signal } from './signal';

const TABS = ['why', 'paint', 'contention', 'files'] as const;
export type Tab = (typeof TABS)[number];

export const tab = new Signal<Tab>(TABS.find(name => name === remembered.tab) ?? 'why');
export const isDockOpen = new Signal(remembered.isDockOpen ?? false);

/** As in narrow.css, where the editor takes the panel's place. */
const narrow = matchMedia('(width <= 760px)');

export function showTab(name: Tab): void {
    tab.value = name;
    if (narrow.matches) isDockOpen.value = false;
}

function stepByArrow(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && TABS.at((TABS.indexOf(tab.value) + step) % TABS.length);
    if (!next) return;
    showTab(next);
    byId(`tab-${next}`).focus();
}

export function setUpTabs(): void {
    for (const name of TABS) onClick(`tab-${name}`, () => showTab(name));
    byId('tabs').addEventListener('keydown', stepByArrow);
    tab.follow(shown => {
        for (const name of TABS) {
            byId(name).hidden = name !== shown;
            byId(`tab-${name}`).ariaSelected = String(name === shown);
            byId(`tab-${name}`).tabIndex = name === shown ? 0 : -1;
        }
        remember({ tab: shown });
    });
}
