// The keys that work all over the page. Most of them press a control.
import { byId, takesTyping } from './dom';
import { isDockOpen, showTab } from './tabs';

function press(id: string): () => void {
    return () => byId(id).click();
}

function nextOption(id: string): () => void {
    return () => {
        const select = byId(id, HTMLSelectElement);
        select.selectedIndex = (select.selectedIndex + 1) % select.length;
        select.dispatchEvent(new Event('change'));
    };
}

const PLAIN: Record<string, () => void> = {
    '+': press('zoom-in'),
    '=': press('zoom-in'),
    '-': press('zoom-out'),
    '0': press('zoom-whole'),
    '1': press('zoom'),
    '?': press('help'),
    g: press('grid'),
    c: press('coordinates'),
    w: press('tab-why'),
    p: press('tab-paint'),
    x: press('tab-contention'),
    f: press('tab-files'),
    t: nextOption('time'),
    b: nextOption('brush-size'),
    m: () => byId('map').focus(),
    e: () => {
        isDockOpen.value = true;
        byId('editor').querySelector<HTMLElement>('.cm-content')?.focus();
    },
    '/': () => {
        showTab('paint');
        byId('palette-search').focus();
    },
};

function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const key = event.key.toLowerCase();
    const hasControl = event.ctrlKey || event.metaKey;
    if (event.altKey) return undefined;
    if (hasControl && key === 's')
        return press(byId('editor').matches(':focus-within') ? 'save-rules' : 'save-map');
    if (takesTyping(event.target)) return undefined;
    if (!hasControl) return PLAIN[key];
    if (key === 'z') return press(event.shiftKey ? 'redo' : 'undo');
    return key === 'y' ? press('redo') : undefined;
}

export function setUpShortcuts(): void {
    document.addEventListener('keydown', event => {
        const action = event.defaultPrevented ? undefined : actionOf(event);
        if (!action) return;
        event.preventDefault();
        action();
    });
}
