// What all menus and dialogs have in common.
import { byId } from './dom';

function setUpMenu(opener: HTMLButtonElement, menu: HTMLElement): void {
    menu.addEventListener('beforetoggle', () => {
        const box = opener.getBoundingClientRect();
        menu.style.top = `${box.bottom + 4}px`;
        menu.style.left = `min(${box.left}px, 100vw - var(--width) - 8px)`;
    });
    menu.addEventListener('toggle', () => {
        if (menu.matches(':popover-open')) menu.querySelector('button')?.focus();
    });
    menu.addEventListener('click', () => menu.hidePopover(), { capture: true });
    menu.addEventListener('keydown', event => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!step) return;
        const items = [...menu.querySelectorAll('button')];
        items.at((items.findIndex(item => item === event.target) + step) % items.length)?.focus();
        event.preventDefault();
    });
}

export function setUpPopups(): void {
    for (const opener of document.querySelectorAll<HTMLButtonElement>('[popovertarget]'))
        setUpMenu(opener, byId(opener.getAttribute('popovertarget') ?? ''));
    for (const closer of document.querySelectorAll('[data-closes]'))
        closer.addEventListener('click', () => closer.closest('dialog')?.close());
}
