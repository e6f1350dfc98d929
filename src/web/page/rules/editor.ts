// CodeMirror, showing one file at a time. Each file keeps its own selection and history.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentUnit } from '@codemirror/language';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type Line } from '@codemirror/state';
import {
    EditorView,
    highlightActiveLine,
    highlightActiveLineGutter,
    keymap,
    lineNumbers,
} from '@codemirror/view';
import type { Severity } from '../../engine/protocol';
import { wml } from './wml';

export interface Mark {
    line: number;
    severity: Severity;
    message: string;
}

const COMMON: Extension = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    history(),
    EditorView.lineWrapping,
    bracketMatching(),
    search({ top: true }),
    indentUnit.of('    '),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
    EditorView.contentAttributes.of({ 'aria-label': 'Rules' }),
    wml,
];

export class Editor {
    path = '';
    private readonly view: EditorView;
    private readonly states = new Map<string, EditorState>();

    constructor(
        parent: HTMLElement,
        private readonly onTyping: (path: string, text: string) => void,
    ) {
        this.view = new EditorView({ parent });
    }

    show(path: string, text: string, isReadOnly: boolean): void {
        this.states.set(this.path, this.view.state);
        const kept = this.states.get(path);
        const isCurrent = kept?.readOnly === isReadOnly && kept.doc.eq(kept.toText(text));
        if (isCurrent && path === this.path) return;
        const line = this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
        this.view.setState(isCurrent ? kept : this.newState(path, text, isReadOnly));
        if (path === this.path) this.moveTo(line);
        this.path = path;
    }

    goTo(line: number): void {
        this.moveTo(line);
        this.view.focus();
    }

    /** As if it were typed, so that it can be undone. */
    replaceAll(text: string): void {
        this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
        this.view.focus();
    }

    mark(marks: Mark[]): void {
        const diagnostics = marks.map(({ line, severity, message }): Diagnostic => {
            const { from, to, text } = this.lineAt(line);
            return {
                from: from + Math.max(text.search(/\S/), 0),
                to,
                severity: severity === 'note' ? 'info' : severity,
                message,
            };
        });
        this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    }

    private lineAt(number: number): Line {
        const { doc } = this.view.state;
        return doc.line(Math.min(Math.max(number, 1), doc.lines));
    }

    private moveTo(line: number): void {
        const anchor = this.lineAt(line).from;
        this.view.dispatch({
            selection: { anchor },
            effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
        });
    }

    /** A file that came with Windows' line ends keeps them. */
    private newState(path: string, text: string, isReadOnly: boolean): EditorState {
        const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
        const listener = EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
            if (docChanged) this.onTyping(path, doc.sliceString(0, doc.length, lineEnd));
        });
        return EditorState.create({
            doc: text,
            extensions: [COMMON, listener, EditorState.readOnly.of(isReadOnly)],
        });
    }
}
