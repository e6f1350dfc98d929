// An explanation of a hex, as lists.
import type { Explanation, HeldFlag, Loss, Pixels, Rule, ShownImage } from '../../engine/protocol';
import { type Child, element, putPixels } from '../shell/dom';
import { ruleLink } from './places';
import { fixLine, heading, quiet, row, rows } from './rows';

/** Lets the user choose a row, to see its rule on the map. */
export type Offer = (row: HTMLElement, rule: Rule) => HTMLElement;

function imageRow(image: ShownImage, pixels: Pixels | undefined): HTMLElement {
    const canvas = element('canvas');
    if (pixels) putPixels(canvas, pixels);
    const note = `${image.hidden ? 'hidden, ' : ''}layer ${image.layer}`;
    const made = row(canvas, image.path.replace(/^terrain\//, ''), note, ruleLink(image.rule));
    made.classList.toggle('covered', image.hidden);
    made.title = image.foreground ? 'In front of units' : 'Behind units';
    return made;
}

function sideRow(
    side: string,
    terrains: (string | null)[],
    holders: HeldFlag[],
    offer: Offer,
): HTMLElement {
    const beyond = `towards ${terrains.map(code => code ?? 'nothing').join(' and ')}`;
    const made = row(
        element('span', 'side', side),
        beyond,
        !holders.length && 'free',
        ...holders.map(({ rule, flag }) => ruleLink(rule, flag)),
    );
    return holders[0]?.rule ? offer(made, holders[0].rule) : made;
}

function lossRow(loss: Loss): HTMLElement {
    const winner = loss.winner && ruleLink(loss.winner, 'lost to');
    return row(
        null,
        ruleLink(loss.rule),
        loss.edges.join(' '),
        winner,
        quiet(loss.cause),
        loss.rule.yours && fixLine(loss.fix),
    );
}

function section<Item>(
    name: string,
    title: string,
    items: Item[],
    make: (item: Item) => HTMLElement,
): HTMLElement {
    return element('div', name, heading(title), rows(items, make));
}

/** `layers` are the pixels of its images. */
export function explanationLists(why: Explanation, layers: Pixels[], offer: Offer): Child[] {
    const stack = why.images.map((image, index) => ({ image, pixels: layers[index] })).reverse();
    const lost = why.lost.filter(loss => !loss.of_frame);
    const yours = lost.filter(loss => loss.rule.yours);
    const others = lost.filter(loss => !loss.rule.yours);
    const offerLoss = (loss: Loss): HTMLElement => offer(lossRow(loss), loss.rule);
    return [
        why.note && quiet(why.note),
        yours.length > 0 && section('your-losses', 'Your rules that lost', yours, offerLoss),
        section(
            'images',
            stack.length ? 'Images, from the top' : 'No images',
            stack,
            ({ image, pixels }) => offer(imageRow(image, pixels), image.rule),
        ),
        section('edges', 'Edges, and who holds them', why.edges, edge =>
            sideRow(edge.edge, [edge.terrain], edge.holders, offer),
        ),
        why.corners.some(corner => corner.holders.length) &&
            section('corners', 'Corners, and who holds them', why.corners, corner =>
                sideRow(corner.corner, corner.terrains, corner.holders, offer),
            ),
        others.length > 0 &&
            section(
                'losses',
                yours.length ? 'Other rules that lost' : 'Rules that lost',
                others,
                offerLoss,
            ),
        !lost.length && heading('No rule lost here'),
    ];
}
