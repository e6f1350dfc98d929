// The canvas: shows the tiles and the outlines through the camera, a frame at a time.
import type { Rect, State } from '../../engine/protocol';
import { byId, context2d, onClick } from '../shell/dom';
import { remember } from '../shell/preferences';
import { during } from '../shell/progress';
import { debounced } from '../shell/signal';
import type { Session } from '../work/session';
import { Camera, type Pose } from './camera';
import { drawOutlines, type Outlines } from './outlines';
import { scaleFor, Tiles } from './tiles';

const NEAR_PX = 4000;

export class Stage {
    readonly canvas = byId('map', HTMLCanvasElement);
    readonly camera = new Camera(() => this.requestFrame());
    private readonly tiles: Tiles;
    private outlines: Outlines = { chosen: null, cursor: null, reach: 0, won: [], lost: [] };
    private hasMap = false;
    private isFrameRequested = false;
    private lastFrameMs = 0;
    /**
     * The pose that showed the whole map. While the camera rests there, it follows the canvas's
     * size.
     */
    private fitted: Pose | null = null;
    private onComplete: (() => void) | null = null;
    private completion = Promise.resolve();
    private readonly rememberPose = debounced(() => remember({ pose: this.camera.goal }), 150);

    constructor(session: Session) {
        this.tiles = new Tiles(
            (area, scale) =>
                session.engine.ask('draw', { ...area, scale, view: session.view.value }),
            () => this.requestFrame(),
        );
        session.state.follow(state => this.take(state));
        session.openings.follow(() => {
            this.tiles.reset({ ...this.camera.picture });
            this.measure();
            this.showWhole();
            this.camera.arrive();
        });
        session.view.follow(() => {
            this.tiles.outdateLook();
            this.requestFrame();
        });
        new ResizeObserver(() => this.resize()).observe(this.canvas);
        onClick('zoom-in', () => this.camera.zoomBy(Math.SQRT2));
        onClick('zoom-out', () => this.camera.zoomBy(Math.SQRT1_2));
        onClick('zoom', () => this.camera.glideTo({ ...this.camera.goal, zoom: 1 }));
        onClick('zoom-whole', () => this.showWhole());
    }

    outline(changes: Partial<Outlines>): void {
        this.outlines = { ...this.outlines, ...changes };
        this.requestFrame();
    }

    /** Brings a box of the picture to the middle, unless it is well in sight. */
    reveal(box: Rect, leastZoom = 0): void {
        const { goal } = this.camera;
        const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        const view = this.viewOf(goal);
        const isInSight =
            Math.abs(middle.x - goal.x) < view.width / 2 - box.width &&
            Math.abs(middle.y - goal.y) < view.height / 2 - box.height;
        if (!isInSight || goal.zoom < leastZoom)
            this.camera.glideTo({ ...middle, zoom: Math.max(goal.zoom, leastZoom) });
    }

    /** The part of the picture that is in view, or a short pan away. */
    surroundings(): Rect {
        const { x, y } = this.camera.goal;
        return {
            x: Math.floor(x) - NEAR_PX,
            y: Math.floor(y) - NEAR_PX,
            width: 2 * NEAR_PX,
            height: 2 * NEAR_PX,
        };
    }

    /**
     * Resolves once all that is in view has been drawn, so that slower questions can wait their
     * turn.
     */
    async whenDrawn(): Promise<void> {
        await new Promise(requestAnimationFrame);
        await this.completion;
    }

    /** Comes close enough that the map fills the canvas. */
    fill(): void {
        const { screen, picture } = this.camera;
        const zoom = Math.max(screen.width / picture.width, screen.height / picture.height, 0.5);
        this.camera.jumpTo({ ...this.camera.whole(), zoom });
    }

    private showWhole(): void {
        this.camera.glideTo(this.camera.whole());
        this.fitted = this.camera.goal;
    }

    private take(state: State | null): void {
        if (!state?.map) return;
        const { widthPx: width, heightPx: height } = state.map;
        if (width !== this.camera.picture.width || height !== this.camera.picture.height) {
            this.camera.picture = { width, height };
            this.tiles.reset({ width, height });
        }
        this.hasMap = true;
        this.tiles.outdate(state.changed);
        this.requestFrame();
    }

    private measure(): void {
        const { width, height } = this.canvas.getBoundingClientRect();
        this.camera.screen = { width: Math.max(width, 1), height: Math.max(height, 1) };
    }

    private resize(): void {
        this.measure();
        if (this.camera.pose === this.fitted) {
            this.showWhole();
            this.camera.arrive();
        }
        this.paint();
    }

    private viewOf(pose: Pose): Rect {
        const { width, height } = this.camera.screen;
        return {
            ...this.camera.toPicture({ x: 0, y: 0 }, pose),
            width: width / pose.zoom,
            height: height / pose.zoom,
        };
    }

    private requestFrame(): void {
        if (this.isFrameRequested) return;
        this.isFrameRequested = true;
        requestAnimationFrame(nowMs => {
            this.isFrameRequested = false;
            const elapsedMs = nowMs - this.lastFrameMs;
            this.camera.advance(elapsedMs > 200 ? 16 : elapsedMs);
            this.lastFrameMs = nowMs;
            this.paint();
            if (this.camera.isGliding) this.requestFrame();
        });
    }

    private paint(): void {
        if (!this.hasMap) return;
        const { pose, goal, screen } = this.camera;
        const [width, height] = [screen.width, screen.height].map(side =>
            Math.round(side * devicePixelRatio),
        );
        if (width !== this.canvas.width || height !== this.canvas.height)
            Object.assign(this.canvas, { width, height });
        const scale = scaleFor(goal.zoom * devicePixelRatio);
        this.tiles.want(this.viewOf(goal), scale);
        this.paintView(this.viewOf(pose), pose.zoom * devicePixelRatio, scale);
        byId('zoom').textContent = `${(goal.zoom * 100).toFixed(goal.zoom < 0.01 ? 1 : 0)}%`;
        this.tellProgress();
        this.rememberPose();
    }

    /** Tiles end on whole pixels, so that no seam shows between them. */
    private paintView(view: Rect, zoom: number, scale: number): void {
        const context = context2d(this.canvas);
        const [left, top] = [Math.round(view.x * zoom), Math.round(view.y * zoom)];
        context.reset();
        context.imageSmoothingEnabled = zoom < 2 * devicePixelRatio;
        context.translate(-left, -top);
        for (const { canvas, covers } of this.tiles.showing(view, scale)) {
            const [x, y] = [Math.round(covers.x * zoom), Math.round(covers.y * zoom)];
            const [right, bottom] = [
                (covers.x + covers.width) * zoom,
                (covers.y + covers.height) * zoom,
            ];
            context.drawImage(canvas, x, y, Math.round(right) - x, Math.round(bottom) - y);
        }
        context.scale(zoom, zoom);
        context.beginPath();
        context.rect(0, 0, this.camera.picture.width, this.camera.picture.height);
        context.clip();
        drawOutlines(context, this.outlines, devicePixelRatio / zoom);
    }

    private tellProgress(): void {
        const { isComplete } = this.tiles;
        this.canvas.ariaBusy = String(!isComplete || this.camera.isGliding);
        if (isComplete) {
            this.onComplete?.();
            this.onComplete = null;
        } else if (!this.onComplete) {
            this.completion = during(
                'Drawing',
                new Promise(resolve => (this.onComplete = resolve)),
            );
        }
    }
}
