// The lines that lie over the map: the hint, and messages.
import { EngineError, type Message, type Severity } from '../../engine/protocol';
import { button, byId, element } from './dom';
import { causeOf } from './words';

export interface Action {
    label: string;
    run: () => unknown;
}

const NOTE_MS = 10_000;
const MOST_MESSAGES = 4;

/** Says what to try. An empty text takes the hint away. */
export function hint(text: string): void {
    byId('hint').textContent = text;
    byId('hint').hidden = !text;
}

/** A note goes by itself; all else stays until it is dismissed. */
export function say(text: string, severity: Severity = 'note', action?: Action): void {
    const messages = byId('messages');
    const notice = element('div', `notice ${severity}`, element('p', '', text));
    if (action) {
        const run = (): unknown => {
            notice.remove();
            return action.run();
        };
        notice.append(button('link', run, action.label));
    }
    const dismiss = button('dismiss', () => notice.remove(), '✕');
    dismiss.ariaLabel = 'Dismiss';
    notice.append(dismiss);
    for (const old of [...messages.children])
        if (old.firstChild?.textContent === text) old.remove();
    messages.append(notice);
    if (messages.children.length > MOST_MESSAGES) messages.firstChild?.remove();
    if (severity === 'note') setTimeout(() => notice.remove(), NOTE_MS);
}

export function clearMessages(): void {
    byId('messages').replaceChildren();
}

/** As the command line words it. */
export function messageText({ file, line, message }: Message): string {
    return file ? `${file}${line ? `:${line}` : ''}: ${message}` : message;
}

export function sayFailure(failure: unknown): void {
    const error =
        failure instanceof EngineError &&
        failure.messages.find(({ severity }) => severity === 'error');
    say(error ? messageText(error) : causeOf(failure), 'error');
}
