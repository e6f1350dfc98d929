// Which part of the picture is on the screen. A drag moves the view at once; all else sets a goal
// that it glides to.

export interface Point {
    x: number;
    y: number;
}

export interface Size {
    width: number;
    height: number;
}

/**
 * The pixel of the picture that is in the middle, and the CSS pixels that one of its pixels takes.
 */
export interface Pose extends Point {
    zoom: number;
}

const LARGEST_ZOOM = 4;
const GLIDE_MS = 60;
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

function clamp(value: number, lowest: number, highest: number): number {
    return Math.min(Math.max(value, lowest), highest);
}

export class Camera {
    pose: Pose = { x: 0, y: 0, zoom: 1 };
    goal: Pose = this.pose;
    screen: Size = { width: 1, height: 1 };
    picture: Size = { width: 1, height: 1 };

    constructor(private readonly onMove: () => void) {}

    get isGliding(): boolean {
        return this.pose !== this.goal;
    }

    toPicture(point: Point, pose = this.pose): Point {
        return {
            x: pose.x + (point.x - this.screen.width / 2) / pose.zoom,
            y: pose.y + (point.y - this.screen.height / 2) / pose.zoom,
        };
    }

    toScreen(point: Point): Point {
        return {
            x: (point.x - this.pose.x) * this.pose.zoom + this.screen.width / 2,
            y: (point.y - this.pose.y) * this.pose.zoom + this.screen.height / 2,
        };
    }

    /** The pose that shows all of the picture. */
    whole(): Pose {
        const zoom = Math.min(
            this.screen.width / this.picture.width,
            this.screen.height / this.picture.height,
        );
        return { x: this.picture.width / 2, y: this.picture.height / 2, zoom: Math.min(zoom, 2) };
    }

    glideTo(pose: Pose): void {
        this.goal = {
            x: clamp(pose.x, 0, this.picture.width),
            y: clamp(pose.y, 0, this.picture.height),
            zoom: this.allowedZoom(pose.zoom),
        };
        if (prefersStillness.matches) this.arrive();
        this.onMove();
    }

    arrive(): void {
        this.pose = this.goal;
    }

    jumpTo(pose: Pose): void {
        this.glideTo(pose);
        this.arrive();
    }

    /** Stops where it is, as when a finger comes down. */
    halt(): void {
        this.goal = this.pose;
    }

    /** By CSS pixels. */
    panBy(step: Point): void {
        const { x, y, zoom } = this.goal;
        this.glideTo({ x: x + step.x / zoom, y: y + step.y / zoom, zoom });
    }

    /** What is under `anchor`, a point of the screen, stays there. */
    zoomBy(
        factor: number,
        anchor: Point = { x: this.screen.width / 2, y: this.screen.height / 2 },
    ): void {
        const zoom = this.allowedZoom(this.goal.zoom * factor);
        const before = this.toPicture(anchor, this.goal);
        const after = this.toPicture(anchor, { ...this.goal, zoom });
        this.glideTo({
            x: this.goal.x + before.x - after.x,
            y: this.goal.y + before.y - after.y,
            zoom,
        });
    }

    /**
     * Moves towards the goal. The inverse of the zoom moves in step with the middle, which holds an
     * anchor still.
     */
    advance(elapsedMs: number): void {
        const { pose, goal } = this;
        const distance = Math.hypot(goal.x - pose.x, goal.y - pose.y) * goal.zoom;
        if (distance < 0.5 && Math.abs(goal.zoom / pose.zoom - 1) < 0.002) return this.arrive();
        const share = 1 - Math.exp(-elapsedMs / GLIDE_MS);
        const mix = (from: number, to: number): number => from + (to - from) * share;
        this.pose = {
            x: mix(pose.x, goal.x),
            y: mix(pose.y, goal.y),
            zoom: 1 / mix(1 / pose.zoom, 1 / goal.zoom),
        };
    }

    private allowedZoom(zoom: number): number {
        return clamp(zoom, Math.min(this.whole().zoom, 0.5) * 0.8, LARGEST_ZOOM);
    }
}
