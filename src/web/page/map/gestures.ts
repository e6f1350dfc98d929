// Turns the mouse and fingers into moves of the camera, taps and strokes.
import type { Camera, Point } from './camera';

/** All points are on the screen. */
export interface GestureListener {
    isPainting(): boolean;
    hover(point: Point | null): void;
    tap(point: Point): void;
    secondaryTap(point: Point): void;
    strokeTo(point: Point): void;
    endStroke(): void;
}

/**
 * A press is undecided until it moves or ends, so that the first finger of a pinch paints nothing.
 */
type Phase = 'idle' | 'undecided' | 'panning' | 'stroking';

const TAP_SLOP_PX = 5;
const FLING_MS = 120;

function middleOf(points: Point[]): Point {
    const mean = (axis: 'x' | 'y'): number =>
        points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    return { x: mean('x'), y: mean('y') };
}

function distance(a: Point, b: Point): number {
    return Math.hypot(a.x - b.x, a.y - b.y);
}

function spreadOf([a, b]: Point[]): number {
    return a && b ? Math.max(distance(a, b), 1) : 1;
}

export class Gestures {
    private readonly pointers = new Map<number, Point>();
    private phase: Phase = 'idle';
    private button = 0;
    /** In CSS pixels a millisecond. */
    private speed: Point = { x: 0, y: 0 };
    private lastMoveMs = 0;

    constructor(
        private readonly surface: HTMLElement,
        private readonly camera: Camera,
        private readonly listener: GestureListener,
    ) {}

    listen(): void {
        const { surface } = this;
        surface.addEventListener('pointerdown', event => this.press(event));
        surface.addEventListener('pointermove', event => this.move(event));
        surface.addEventListener('pointerup', event => this.release(event));
        surface.addEventListener('pointercancel', event => this.release(event));
        surface.addEventListener('pointerleave', () => this.listener.hover(null));
        surface.addEventListener('contextmenu', event => event.preventDefault());
        surface.addEventListener('wheel', event => this.wheel(event), { passive: false });
    }

    private pointOf(event: MouseEvent): Point {
        const box = this.surface.getBoundingClientRect();
        return { x: event.clientX - box.left, y: event.clientY - box.top };
    }

    private get wouldPaint(): boolean {
        return this.button === 0 && this.listener.isPainting();
    }

    private enter(phase: Phase): void {
        if (this.phase === 'stroking') this.listener.endStroke();
        this.phase = phase;
        this.surface.classList.toggle('panning', phase === 'panning');
    }

    private press(event: PointerEvent): void {
        this.surface.setPointerCapture(event.pointerId);
        this.pointers.set(event.pointerId, this.pointOf(event));
        this.button = event.button;
        this.camera.halt();
        if (this.pointers.size > 1) return this.enter('panning');
        this.enter(this.wouldPaint && event.pointerType === 'mouse' ? 'stroking' : 'undecided');
        if (this.phase === 'stroking') this.listener.strokeTo(this.pointOf(event));
    }

    private move(event: PointerEvent): void {
        const point = this.pointOf(event);
        const last = this.pointers.get(event.pointerId);
        if (event.pointerType !== 'touch' && this.phase !== 'panning') this.listener.hover(point);
        if (!last) return;
        if (this.phase === 'undecided') {
            if (distance(point, last) < TAP_SLOP_PX) return;
            this.enter(this.wouldPaint ? 'stroking' : 'panning');
            if (this.wouldPaint) this.listener.strokeTo(last);
        }
        const before = [...this.pointers.values()];
        this.pointers.set(event.pointerId, point);
        if (this.phase === 'stroking') this.listener.strokeTo(point);
        else this.drag(before, [...this.pointers.values()], event.timeStamp);
    }

    private drag(before: Point[], after: Point[], nowMs: number): void {
        const [from, to] = [middleOf(before), middleOf(after)];
        const step = { x: from.x - to.x, y: from.y - to.y };
        this.camera.panBy(step);
        this.camera.zoomBy(spreadOf(after) / spreadOf(before), to);
        this.camera.arrive();
        const elapsedMs = after.length > 1 ? Infinity : Math.max(nowMs - this.lastMoveMs, 8);
        this.speed = { x: step.x / elapsedMs, y: step.y / elapsedMs };
        this.lastMoveMs = nowMs;
    }

    private release(event: PointerEvent): void {
        if (!this.pointers.delete(event.pointerId) || this.pointers.size) return;
        const isFling = event.pointerType === 'touch' && event.timeStamp - this.lastMoveMs < 50;
        if (this.phase === 'undecided' && event.type === 'pointerup') this.tap(this.pointOf(event));
        if (this.phase === 'panning' && isFling)
            this.camera.panBy({ x: this.speed.x * FLING_MS, y: this.speed.y * FLING_MS });
        this.enter('idle');
    }

    private tap(point: Point): void {
        if (this.button === 0) this.listener.tap(point);
        if (this.button === 2) this.listener.secondaryTap(point);
    }

    /** A pinch on a touchpad comes as small turns of the wheel, with Ctrl. */
    private wheel(event: WheelEvent): void {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
        const doublings = -pixels / (event.ctrlKey ? 80 : 300);
        this.camera.zoomBy(2 ** Math.max(-1, Math.min(doublings, 1)), this.pointOf(event));
    }
}
