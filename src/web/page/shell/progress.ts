// Shows work that lasts. What the engine says of its progress goes before the page's own name for a
// task.
import type { Progress } from '../../engine/protocol';
import { byId } from './dom';

const PATIENCE_MS = 250;
const tasks = new Set<Progress>();
let engineProgress: Progress | null = null;
let timer = 0;

function show(): void {
    const progress = engineProgress ?? [...tasks][0];
    const box = byId('progress');
    document.body.ariaBusy = String(Boolean(progress));
    if (!progress) {
        clearTimeout(timer);
        timer = 0;
        box.hidden = true;
        return;
    }
    timer ||= window.setTimeout(() => (box.hidden = false), PATIENCE_MS);
    byId('progress-text').textContent = `${progress.task}…`;
    if (progress.share === null) byId('progress-bar').removeAttribute('value');
    else byId('progress-bar', HTMLProgressElement).value = progress.share;
}

export function showEngineProgress(progress: Progress | null): void {
    engineProgress = progress;
    show();
}

export async function during<Result>(task: string, job: Promise<Result>): Promise<Result> {
    const progress = { task, share: null };
    tasks.add(progress);
    show();
    try {
        return await job;
    } finally {
        tasks.delete(progress);
        show();
    }
}
