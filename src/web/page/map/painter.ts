// Strokes of the brush, with undo and redo.
import type { Brush, Hex } from '../../engine/protocol';
import { byId, onClick } from '../shell/dom';
import { coalesced, Signal } from '../shell/signal';
import type { Session } from '../work/session';
import type { Point } from './camera';

export class Painter {
    readonly brush = new Signal<Brush | null>(null);
    readonly radius = new Signal(0);
    /**
     * The points of the picture that the engine has yet to hear of, and the ends of strokes among
     * them.
     */
    private readonly waiting: (Point | 'end')[] = [];
    private last: Hex | null = null;
    private readonly send = coalesced(() => this.sendWaiting());

    constructor(private readonly session: Session) {
        for (const kind of ['undo', 'redo'] as const) {
            onClick(kind, async () => {
                await this.send();
                await session.takePainting(await session.engine.ask(kind, {}));
            });
        }
        session.state.follow(state => {
            byId('undo', HTMLButtonElement).disabled = !state?.canUndo;
            byId('redo', HTMLButtonElement).disabled = !state?.canRedo;
        });
    }

    add(step: Point | 'end'): void {
        this.waiting.push(step);
        void this.send();
    }

    private async sendWaiting(): Promise<void> {
        const { engine } = this.session;
        const steps = this.waiting
            .splice(0)
            .map(async step => (step === 'end' ? step : this.session.hexAt(step)));
        const answers: Promise<unknown>[] = [];
        for (const step of await Promise.all(steps)) {
            if (step === 'end')
                answers.push(
                    engine.ask('endStroke', {}).then(state => this.session.takePainting(state)),
                );
            else if (step) answers.push(this.paintTo({ x: step.x, y: step.y }));
            this.last = step && step !== 'end' ? { x: step.x, y: step.y } : null;
        }
        await Promise.all(answers);
    }

    private async paintTo(to: Hex): Promise<void> {
        const { last, session } = this;
        const terrain = this.brush.value?.terrain;
        if (!terrain || (last?.x === to.x && last.y === to.y)) return;
        session.state.value = await session.engine.ask('paint', {
            from: last ?? to,
            to,
            terrain,
            radius: this.radius.value,
        });
    }
}
