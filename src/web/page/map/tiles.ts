// The picture, as square tiles at scales that halve. The engine draws those that are in view, from
// the middle outwards. Until one arrives, its old pixels or those of another scale stand in, so
// that moving never waits.
import type { Pixels, Rect } from '../../engine/protocol';
import { element, putPixels } from '../shell/dom';
import { sayFailure } from '../shell/notices';
import type { Size } from './camera';

/** `area` is in the pixels of its scale, and `covers` in those of the full-size picture. */
interface Slot {
    key: string;
    scale: number;
    area: Rect;
    covers: Rect;
}

export interface Tile extends Slot {
    canvas: HTMLCanvasElement;
    isStale: boolean;
}

const TILE_PX = 256;
const MOST_SPARE_TILES = 200;
/** So the engine never idles. More would keep a stroke or a click waiting. */
const MOST_REQUESTS = 2;

function overlap(a: Rect, b: Rect): boolean {
    return (
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    );
}

function grown({ x, y, width, height }: Rect, by: number): Rect {
    return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function slotsIn(view: Rect, scale: number, picture: Size): Slot[] {
    const [width, height] = [picture.width, picture.height].map(side =>
        Math.max(Math.round(side * scale), 1),
    ) as [number, number];
    const [stretchX, stretchY] = [picture.width / width, picture.height / height];
    const first = (start: number): number => Math.max(Math.floor(start / TILE_PX), 0) * TILE_PX;
    const slots: Slot[] = [];
    for (
        let y = first(view.y / stretchY);
        y < Math.min(height, (view.y + view.height) / stretchY);
        y += TILE_PX
    ) {
        for (
            let x = first(view.x / stretchX);
            x < Math.min(width, (view.x + view.width) / stretchX);
            x += TILE_PX
        ) {
            const area = {
                x,
                y,
                width: Math.min(TILE_PX, width - x),
                height: Math.min(TILE_PX, height - y),
            };
            const covers = {
                x: x * stretchX,
                y: y * stretchY,
                width: area.width * stretchX,
                height: area.height * stretchY,
            };
            slots.push({ key: `${scale} ${x} ${y}`, scale, area, covers });
        }
    }
    const offCentre = ({ covers }: Slot): number =>
        Math.hypot(
            2 * (covers.x - view.x) + covers.width - view.width,
            2 * (covers.y - view.y) + covers.height - view.height,
        );
    return slots.sort((a, b) => offCentre(a) - offCentre(b));
}

/** For `zoom` pixels of the screen to one of the picture. A tile may be stretched a little. */
export function scaleFor(zoom: number): number {
    return Math.min(2 ** Math.ceil(Math.log2(zoom) - 0.15), 1);
}

export class Tiles {
    /** The last to be used comes last. */
    private readonly tiles = new Map<string, Tile>();
    private readonly requested = new Set<string>();
    private inView: Slot[] = [];
    private around: Slot[] = [];
    private picture: Size = { width: 0, height: 0 };
    private lookNumber = 0;

    constructor(
        private readonly draw: (area: Rect, scale: number) => Promise<Pixels>,
        private readonly onArrival: () => void,
    ) {}

    get isComplete(): boolean {
        return this.inView.every(slot => this.isFresh(slot));
    }

    reset(picture: Size): void {
        this.picture = picture;
        this.tiles.clear();
        this.inView = this.around = [];
        this.lookNumber++;
    }

    /** The engine answers in order, so a tile that is still on its way will have these changes. */
    outdate(changed: Rect[] | 'all'): void {
        for (const tile of this.tiles.values()) {
            const blurred = grown(tile.covers, 4 / tile.scale);
            tile.isStale ||= changed === 'all' || changed.some(area => overlap(area, blurred));
        }
    }

    /** For a change of the view, which a tile that is on its way lacks. */
    outdateLook(): void {
        this.outdate('all');
        this.lookNumber++;
    }

    /** Asks for what the view lacks, and then for a margin around it. */
    want(view: Rect, scale: number): void {
        this.inView = slotsIn(view, scale, this.picture);
        this.around = slotsIn(grown(view, TILE_PX / 2 / scale), scale, this.picture);
        for (const { key } of this.around) {
            const tile = this.tiles.get(key);
            if (tile && this.tiles.delete(key)) this.tiles.set(key, tile);
        }
        this.requestMore();
    }

    /** What there is to show, in drawing order. */
    showing(view: Rect, scale: number): Tile[] {
        const hasGaps = slotsIn(view, scale, this.picture).some(({ key }) => !this.tiles.has(key));
        const rank = (tile: Tile): number =>
            tile.scale === scale ? 4 : tile.scale + (tile.isStale ? 0 : 2);
        return [...this.tiles.values()]
            .filter(tile => (hasGaps || tile.scale === scale) && overlap(tile.covers, view))
            .sort((a, b) => rank(a) - rank(b));
    }

    private isFresh({ key }: Slot): boolean {
        return this.tiles.get(key)?.isStale === false;
    }

    private requestMore(): void {
        const lacking = [
            ...this.inView.filter(slot => !this.isFresh(slot)),
            ...this.around.filter(({ key }) => !this.tiles.has(key)),
        ];
        for (const slot of lacking)
            if (this.requested.size < MOST_REQUESTS && !this.requested.has(slot.key))
                void this.request(slot);
    }

    /** A tile that cannot be drawn is kept as it was, or it would be asked for without end. */
    private async request(slot: Slot): Promise<void> {
        const { lookNumber, picture } = this;
        this.requested.add(slot.key);
        const pixels = await this.draw(slot.area, slot.scale).catch(sayFailure);
        this.requested.delete(slot.key);
        if (picture === this.picture) {
            const canvas = this.tiles.get(slot.key)?.canvas ?? element('canvas');
            if (pixels) putPixels(canvas, pixels);
            this.tiles.set(slot.key, { ...slot, canvas, isStale: lookNumber !== this.lookNumber });
        }
        for (const key of this.tiles.keys())
            if (this.tiles.size > this.around.length + MOST_SPARE_TILES) this.tiles.delete(key);
        this.requestMore();
        this.onArrival();
    }
}
