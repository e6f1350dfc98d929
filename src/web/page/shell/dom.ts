// Building elements. A string always becomes a text node, so nothing from a file or a link is read
// as markup.
import type { Pixels } from '../../engine/protocol';

export type Child = Node | string | null | undefined | false;

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = '',
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    if (className) made.className = className;
    fill(made, ...children);
    return made;
}

/** Replaces the children. */
export function fill(parent: Element, ...children: Child[]): void {
    parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(
    className: string,
    onClick: () => unknown,
    ...children: Child[]
): HTMLButtonElement {
    const made = element('button', className, ...children);
    made.type = 'button';
    made.addEventListener('click', () => void onClick());
    return made;
}

/** An element of page.html. */
export function byId(id: string): HTMLElement;
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind;
export function byId(id: string, kind: new () => HTMLElement = HTMLElement): HTMLElement {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}.`);
    return found;
}

export function onClick(id: string, action: () => unknown): void {
    byId(id).addEventListener('click', () => void action());
}

export function setPressed(toggle: HTMLElement, isPressed: boolean): void {
    toggle.setAttribute('aria-pressed', String(isPressed));
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    return context;
}

/** Whether a key that is pressed there is meant as text, or as a choice in a list. */
export function takesTyping(target: EventTarget | null): boolean {
    return (
        target instanceof Element &&
        target.closest('input:not([type=radio]), select, .cm-editor, dialog') !== null
    );
}

export function download(name: string, content: Blob): void {
    const link = element('a');
    link.href = URL.createObjectURL(content);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function putPixels(canvas: HTMLCanvasElement, { width, height, data }: Pixels): void {
    canvas.width = width;
    canvas.height = height;
    if (width && height) context2d(canvas).putImageData(new ImageData(data, width, height), 0, 0);
}
