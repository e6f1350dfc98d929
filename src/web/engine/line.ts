// The page's end of one worker. Handing a File to a worker is slow, so a worker knows the name of
// every file that the user gave, and gets the file itself only if it is likely or known to need it.
import type { Files } from './offers.js';
import { EngineError, type Message, type Progress } from './protocol.js';
import type { Station } from './station.js';

type Method = keyof Station;
export interface Call { method: Method; parameters: unknown[] }
export interface Result { value?: unknown; failure?: Message[]; missed: string[] }

/** So many files take a few milliseconds of the page's thread. */
const BATCH = 64;

function embedded(id: string): string {
    return document.getElementById(id)?.textContent ?? '';
}

/** Make one call at a time. */
export class Line {
    private readonly worker: Worker;
    private readonly started: Promise<Result>;

    constructor(private readonly files: Files, private readonly tell: (now: Progress) => void) {
        const script = new Blob([WORKER_SCRIPT], { type: 'text/javascript' });
        this.worker = new Worker(URL.createObjectURL(script));
        this.started = this.post('start', [embedded('engine-module'), embedded('engine-bundle')]);
    }

    async call<M extends Method>(
        method: M, ...parameters: Parameters<Station[M]>
    ): Promise<ReturnType<Station[M]>> {
        let result = await this.started;
        if (!result.failure) result = await this.post(method, parameters);
        while (result.missed.length) {
            await this.supply(result.missed);
            result = await this.post(method === 'ask' ? 'askAgain' : method, parameters);
        }
        if (result.failure) throw new EngineError(result.failure);
        return result.value as ReturnType<Station[M]>;
    }

    async supply(paths: string[]): Promise<void> {
        const get = async (path: string): Promise<[string, Blob | null]> =>
            [path, (await this.files.get(path)?.().catch(() => null)) ?? null];
        for (let done = 0; done < paths.length; done += BATCH) {
            if (paths.length > BATCH)
                this.tell({ task: 'Opening files', share: done / paths.length });
            const batch = await Promise.all(paths.slice(done, done + BATCH).map(get));
            await this.post('supply', [batch]);
        }
    }

    private post(method: Method, parameters: unknown[]): Promise<Result> {
        return new Promise((resolve, reject) => {
            this.worker.onmessage = (event: MessageEvent<Result>): void => resolve(event.data);
            this.worker.onerror = (event): void => reject(new Error(event.message));
            this.worker.postMessage({ method, parameters } satisfies Call);
        });
    }
}
