// What the pointer and the keys do on the map: they move a cursor, and explain, paint or pick its
// hex.
import type { HexFacts } from '../../engine/protocol';
import { byId } from '../shell/dom';
import { coalesced, Signal } from '../shell/signal';
import { showTab, tab } from '../shell/tabs';
import type { Session } from '../work/session';
import type { Point } from './camera';
import { type GestureListener, Gestures } from './gestures';
import type { Painter } from './painter';
import type { Stage } from './stage';

const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
};
const ARROW_STEP_PX = 80;

export class MapControls implements GestureListener {
    private readonly cursor = new Signal<HexFacts | null>(null);
    /** The point of the picture that the cursor is to be at. */
    private aim: Point | null = null;
    private readonly findCursor = coalesced(async () => {
        this.cursor.value =
            this.aim && this.session.state.value?.map ? await this.session.hexAt(this.aim) : null;
    });

    /** Keys take their turns, since each starts from the cursor that the last one left. */
    private keyTurn: Promise<unknown> = Promise.resolve();

    constructor(
        private readonly session: Session,
        private readonly stage: Stage,
        private readonly painter: Painter,
    ) {}

    listen(): void {
        const { canvas, camera } = this.stage;
        new Gestures(canvas, camera, this).listen();
        canvas.addEventListener('keydown', event => this.press(event));
        canvas.addEventListener('focus', () => {
            if (canvas.matches(':focus-visible') && !this.aim) void this.aimAt(camera.goal);
        });
        this.session.openings.follow(() => this.aimAt(null));
        this.session.state.follow(() => this.aim && this.findCursor());
        for (const signal of [this.cursor, tab, this.painter.radius])
            signal.follow(() => this.showCursor());
    }

    isPainting(): boolean {
        return tab.value === 'paint';
    }

    hover(point: Point | null): void {
        void this.aimAt(point && this.stage.camera.toPicture(point));
    }

    tap(point: Point): void {
        void this.act(this.stage.camera.toPicture(point));
    }

    secondaryTap(point: Point): void {
        void this.pick(this.stage.camera.toPicture(point));
    }

    strokeTo(point: Point): void {
        this.painter.add(this.stage.camera.toPicture(point));
    }

    endStroke(): void {
        this.painter.add('end');
    }

    private aimAt(point: Point | null): Promise<void> {
        this.aim = point;
        return this.findCursor();
    }

    private showCursor(): void {
        const hex = this.cursor.value;
        this.stage.canvas.classList.toggle('painting', this.isPainting());
        this.stage.outline({
            cursor: hex?.box ?? null,
            reach: this.isPainting() ? this.painter.radius.value : 0,
        });
        byId('status-hex').textContent = hex
            ? `${hex.x},${hex.y} · ${hex.terrain} ${hex.name}`
            : '';
    }

    private async act(point: Point): Promise<void> {
        if (this.isPainting()) {
            this.painter.add(point);
            return this.painter.add('end');
        }
        const hex = await this.session.hexAt(point);
        this.session.chosen.value = hex && { x: hex.x, y: hex.y };
        if (hex) showTab('why');
    }

    private async pick(point: Point): Promise<void> {
        const hex = await this.session.hexAt(point);
        if (!hex) return;
        this.painter.brush.value = { terrain: hex.terrain, name: hex.name };
        showTab('paint');
    }

    private async stepCursor(step: Point): Promise<void> {
        await this.aimAt(this.aim ?? this.stage.camera.goal);
        const from = this.cursor.value;
        const to =
            from &&
            (await this.session.engine.ask('hex', { x: from.x + step.x, y: from.y + step.y }));
        if (!to) return;
        const { box } = to;
        this.stage.reveal(box);
        await this.aimAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }

    private press(event: KeyboardEvent): void {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const { camera } = this.stage;
        const inTurn = (action: () => Promise<void>): void =>
            void (this.keyTurn = this.keyTurn.then(action, action));
        const arrow = ARROWS[event.key];
        if (arrow && event.shiftKey) {
            inTurn(() => this.stepCursor(arrow));
        } else if (arrow) {
            camera.panBy({ x: arrow.x * ARROW_STEP_PX, y: arrow.y * ARROW_STEP_PX });
            void this.aimAt(camera.goal);
        } else if (event.key === 'Enter' || event.key === ' ') {
            inTurn(() => this.act(this.aim ?? camera.goal));
        } else if (event.key.toLowerCase() === 'i') {
            inTurn(() => this.pick(this.aim ?? camera.goal));
        } else if (event.key === 'Escape') {
            this.session.chosen.value = null;
            inTurn(() => this.aimAt(null));
            showTab('why');
        } else {
            return;
        }
        event.preventDefault();
    }
}
