// The marks that the page draws over the picture: the chosen hex, the cursor, and where a rule won
// and lost.
import type { Rect } from '../../engine/protocol';

/** Each rectangle is a hex's box in the full-size picture. */
export interface Outlines {
    chosen: Rect | null;
    cursor: Rect | null;
    /** The steps around the cursor that a brush reaches. */
    reach: number;
    won: Rect[];
    lost: Rect[];
}

export const WON_COLOUR = '#35e07a';
export const LOST_COLOUR = '#ff4d4d';

function hexagons(boxes: Rect[]): Path2D {
    const path = new Path2D();
    for (const { x, y, width, height } of boxes) {
        path.moveTo(x, y + height / 2);
        path.lineTo(x + width / 4, y);
        path.lineTo(x + (width * 3) / 4, y);
        path.lineTo(x + width, y + height / 2);
        path.lineTo(x + (width * 3) / 4, y + height);
        path.lineTo(x + width / 4, y + height);
        path.closePath();
    }
    return path;
}

function boxesAround(box: Rect, reach: number): Rect[] {
    const boxes: Rect[] = [];
    for (let column = -reach; column <= reach; column++) {
        const half = reach - Math.abs(column) / 2;
        for (let row = -half; row <= half; row++)
            boxes.push({
                ...box,
                x: box.x + (column * box.width * 3) / 4,
                y: box.y + row * box.height,
            });
    }
    return boxes;
}

/** The context is in the picture's pixels, of which a CSS pixel takes `pixel`. */
export function drawOutlines(
    context: CanvasRenderingContext2D,
    outlines: Outlines,
    pixel: number,
): void {
    const stroke = (path: Path2D, colour: string, width: number): void => {
        context.strokeStyle = colour;
        context.lineWidth = width * pixel;
        context.stroke(path);
    };
    const ring = (path: Path2D, width: number): void => {
        stroke(path, '#000a', width + 2);
        stroke(path, '#fff', width);
    };
    context.lineJoin = 'round';
    for (const [boxes, colour] of [
        [outlines.won, WON_COLOUR],
        [outlines.lost, LOST_COLOUR],
    ] as const) {
        const path = hexagons(boxes);
        context.fillStyle = `${colour}33`;
        context.fill(path);
        stroke(path, colour, 1.5);
    }
    if (outlines.cursor) ring(hexagons(boxesAround(outlines.cursor, outlines.reach)), 1);
    if (outlines.chosen) ring(hexagons([outlines.chosen]), 3);
}
