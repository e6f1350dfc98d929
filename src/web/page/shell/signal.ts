/** A value that tells its followers when it is set. */
export class Signal<Value> {
    private readonly followers: ((value: Value) => unknown)[] = [];

    constructor(private current: Value) {}

    get value(): Value {
        return this.current;
    }

    set value(value: Value) {
        if (value === this.current) return;
        this.current = value;
        for (const follower of this.followers) follower(value);
    }

    /** Calls `follower` now, and after each change. */
    follow(follower: (value: Value) => unknown): void {
        this.followers.push(follower);
        follower(this.current);
    }
}

/**
 * Makes a function that runs `job` once at a time. However many calls come during a run, one more
 * run follows.
 */
export function coalesced(job: () => Promise<void>): () => Promise<void> {
    let running: Promise<void> = Promise.resolve();
    let waiting: Promise<void> | null = null;
    const start = (): Promise<void> => {
        waiting = null;
        return job();
    };
    return () => (waiting ??= running = running.then(start, start));
}

/** Makes a function that runs `job` once the calls have paused. */
export function debounced(job: () => unknown, pauseMs: number): () => void {
    let timer = 0;
    return () => {
        clearTimeout(timer);
        timer = window.setTimeout(job, pauseMs);
    };
}
