// The parts that the panels' lists share.
import { type Child, element } from '../shell/dom';

const ROWS_AT_ONCE = 60;

export function row(lead: Child, title: Child, note: Child, ...details: Child[]): HTMLLIElement {
    const heading = element(
        'div',
        'row-title',
        element('div', '', title),
        element('span', 'row-note', note),
    );
    return element('li', 'row', lead, element('div', 'row-text', heading, ...details));
}

/** A long list makes its rows only as they are scrolled to. */
export function rows<Item>(items: Item[], make: (item: Item) => HTMLElement): HTMLElement {
    const list = element('ul', 'rows');
    const observer = new IntersectionObserver(
        entries => entries.some(entry => entry.isIntersecting) && extend(),
    );
    function extend(): void {
        observer.disconnect();
        const count = list.children.length;
        list.append(...items.slice(count, count + ROWS_AT_ONCE).map(item => make(item)));
        if (list.children.length < items.length && list.lastElementChild)
            observer.observe(list.lastElementChild);
    }
    extend();
    return list;
}

export function heading(text: string): HTMLElement {
    return element('h3', '', text);
}

export function quiet(...children: Child[]): HTMLElement {
    return element('p', 'quiet', ...children);
}

export function fixLine(fix: string | null): Child {
    return fix && element('p', 'fix', `Fix: ${fix}`);
}

export function legend(meanings: [colour: string, meaning: string][]): HTMLElement {
    const keys = meanings.map(([colour, meaning]) => {
        const chip = element('i');
        chip.style.background = colour;
        return element('span', '', chip, meaning);
    });
    return element('p', 'legend', ...keys);
}
