// A map and its rules in a link's fragment: "v1=", then JSON, deflated, in base64url.
import type { Hex } from '../../engine/protocol';

export interface Shared {
    map: string;
    rules: string;
    time: string;
    hex: Hex | null;
    /** The release of the game whose rules were loaded; null for terrac's own. */
    game: string | null;
}

const LONGEST_FRAGMENT = 32_000;
const MOST_JSON_BYTES = 1 << 20;

function toBase64Url(bytes: Uint8Array): string {
    const text = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''));
    return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), letter =>
        letter.charCodeAt(0),
    );
}

function through(
    bytes: Blob,
    stream: CompressionStream | DecompressionStream,
): Promise<ArrayBuffer> {
    return new Response(bytes.stream().pipeThrough(stream)).arrayBuffer();
}

export async function toFragment(shared: Shared): Promise<string> {
    const json = new Blob([JSON.stringify(shared)]);
    if (json.size <= MOST_JSON_BYTES) {
        const packed = toBase64Url(
            new Uint8Array(await through(json, new CompressionStream('deflate'))),
        );
        if (packed.length <= LONGEST_FRAGMENT) return `#v1=${packed}`;
    }
    throw new Error('This map and its rules are too large for a link. Save them as files instead.');
}

function isHex(value: unknown): value is Hex {
    const { x, y } = Object(value) as Record<string, unknown>;
    return Number.isInteger(x) && Number.isInteger(y);
}

function checked(value: unknown): Shared {
    const { map, rules, time, hex, game } = value as Record<string, unknown>;
    if (typeof map !== 'string' || typeof rules !== 'string') throw new TypeError();
    return {
        map,
        rules,
        time: typeof time === 'string' ? time : '',
        hex: isHex(hex) ? { x: hex.x, y: hex.y } : null,
        game: typeof game === 'string' && /^\d\.\d\d$/.test(game) ? game : null,
    };
}

/** Null if the fragment is not one of ours. */
export async function fromFragment(fragment: string): Promise<Shared | null> {
    const [, version, packed] = /^#v(\d+)=(.*)$/.exec(fragment) ?? [];
    if (packed === undefined) return null;
    if (version !== '1')
        throw new Error('This link is from a later release of terrac. Open it in a newer page.');
    const tooLarge = new Error('This link holds more than a link may.');
    if (packed.length > LONGEST_FRAGMENT) throw tooLarge;
    try {
        const json = await through(
            new Blob([fromBase64Url(packed)]),
            new DecompressionStream('deflate'),
        );
        if (json.byteLength <= MOST_JSON_BYTES)
            return checked(JSON.parse(new TextDecoder().decode(json)));
    } catch {
        throw new Error('This link is damaged. It may have been cut short when it was copied.');
    }
    throw tooLarge;
}
