// The worker's script. It runs one method of a Station for each message.
import type { Call, Result } from './line.js';
import { EngineError, errorAt } from './protocol.js';
import { Station } from './station.js';

const station = new Station();

/** Pixels and files move to the page without a copy. */
function buffersOf(value: unknown): Transferable[] {
    return Object.values(value ?? {}).filter(ArrayBuffer.isView).map(view => view.buffer);
}

onmessage = async ({ data: { method, parameters } }: MessageEvent<Call>): Promise<void> => {
    const result: Result = { missed: [] };
    try {
        result.value = await Reflect.apply(station[method], station, parameters);
    } catch (error) {
        const cause = `the engine failed (${String(error)}); if it does again, reload the page`;
        result.failure =
            error instanceof EngineError ? error.messages : [errorAt(null, 'limit', cause)];
    }
    result.missed = station.takeMissed();
    postMessage(result, { transfer: buffersOf(result.value) });
};
