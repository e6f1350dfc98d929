// Colours WML. It only tells words apart for the eye: what the text means is the engine's to say.
import {
    HighlightStyle,
    StreamLanguage,
    type StringStream,
    syntaxHighlighting,
} from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';

interface Scan {
    /** What closes the string that is open, which may span lines. */
    closer: '"' | '>>' | null;
    isInValue: boolean;
    isInDirective: boolean;
    callDepth: number;
}

const DIRECTIVE = /^#(?:define|(?:end|un)def|(?:end)?arg|ifn?(?:def|have|ver)|else|endif)\b/;
const REMARK = /^#(?:error|warning|deprecated|textdomain)\b/;

function scanString(stream: StringStream, scan: Scan, closer: string): string {
    if (stream.skipTo(closer)) {
        stream.match(closer);
        scan.closer = null;
    } else {
        stream.skipToEnd();
    }
    return 'string';
}

function scanHash(stream: StringStream, scan: Scan): string {
    scan.isInDirective = Boolean(stream.match(DIRECTIVE) ?? stream.match(REMARK));
    if (scan.isInDirective) return 'keyword';
    stream.skipToEnd();
    return 'comment';
}

function scanCall(stream: StringStream, scan: Scan): string | null {
    if (stream.match(/^\{[^\s{}()]*/)) scan.callDepth++;
    else if (stream.eat('}')) scan.callDepth = Math.max(scan.callDepth - 1, 0);
    else return null;
    return 'macroName';
}

function scanWord(stream: StringStream, scan: Scan): string | null {
    if (!scan.isInValue && stream.match(/^\[[+/]?\w+\]/)) return 'tagName';
    if (!scan.isInValue && stream.match(/^\w+(?=(?:\s*,\s*\w+){0,9}\s*=)/)) return 'propertyName';
    if (stream.eat('=')) {
        scan.isInValue ||= scan.callDepth === 0;
        return null;
    }
    if (stream.match(/^-?\d+(?![\w/.^])/)) return 'number';
    if (stream.match(/^@(?:R\d|V)/)) return 'keyword';
    if (stream.match(/^[\w/.^*:-]+/)) return scan.isInDirective ? 'macroName' : null;
    stream.next();
    return null;
}

function token(stream: StringStream, scan: Scan): string | null {
    if (scan.closer) return scanString(stream, scan, scan.closer);
    if (stream.sol()) scan.isInValue = scan.isInDirective = false;
    if (stream.eatSpace()) return null;
    if (stream.peek() === '#') return scanHash(stream, scan);
    scan.closer = stream.eat('"') ? '"' : stream.match('<<') ? '>>' : null;
    if (scan.closer) return 'string';
    return scanCall(stream, scan) ?? scanWord(stream, scan);
}

const language = StreamLanguage.define<Scan>({
    name: 'wml',
    startState: () => ({ closer: null, isInValue: false, isInDirective: false, callDepth: 0 }),
    token,
    tokenTable: { macroName: tags.macroName },
    languageData: { commentTokens: { line: '#' } },
});

const classes = HighlightStyle.define([
    { tag: tags.comment, class: 'wml-comment' },
    { tag: tags.keyword, class: 'wml-directive' },
    { tag: tags.macroName, class: 'wml-macro' },
    { tag: tags.tagName, class: 'wml-tag' },
    { tag: tags.propertyName, class: 'wml-key' },
    { tag: tags.string, class: 'wml-string' },
    { tag: tags.number, class: 'wml-number' },
]);

export const wml: Extension = [language, syntaxHighlighting(classes)];
