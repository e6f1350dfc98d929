// What leaves the page: the map, its picture, and links. Links come back in here too.
import { byId, download, onClick } from '../shell/dom';
import { hint, say } from '../shell/notices';
import { during } from '../shell/progress';
import { isDockOpen, showTab } from '../shell/tabs';
import { fromFragment, toFragment } from '../work/link';
import type { Session } from '../work/session';
import { newWork } from '../work/work';

function fileName(session: Session, ending: string): string {
    const stem = session.work.value.title
        .replace(/\.(?:map|cfg|tm[jx]|xml)$/, '')
        .replace(/[^\p{L}\p{N}_-]+/gu, '_');
    return `${stem || 'map'}.${ending}`;
}

async function share(session: Session): Promise<void> {
    const { rules, time } = session.work.value;
    const { text } = await session.engine.ask('mapText', {});
    const hasGame = session.things.some(({ kind }) => kind === 'game');
    const game = hasGame ? (session.state.value?.release ?? null) : null;
    const fragment = await toFragment({ map: text, rules, time, hex: session.chosen.value, game });
    const lacksFiles = session.things.some(({ kind }) => kind !== 'map' && kind !== 'maps');
    byId('share-note').textContent = [
        'The map and my.cfg are in the link itself, and no server sees them.',
        lacksFiles ? 'The files that you opened are not in it.' : '',
        location.protocol === 'file:'
            ? 'This page is on your disk, so others must put ' +
              'the part from # after the address of their own copy.'
            : '',
    ].join(' ');
    const field = byId('share-link', HTMLInputElement);
    field.value = new URL(fragment, location.href).href;
    byId('share-dialog', HTMLDialogElement).showModal();
    field.select();
}

/**
 * False if the address has no link. The link leaves the address, so that a reload shows the work
 * done since.
 */
export async function openLink(session: Session): Promise<boolean> {
    const { hash } = location;
    if (hash) history.replaceState(null, '', location.href.replace(hash, ''));
    const shared = await fromFragment(hash);
    if (!shared) return false;
    const things = shared.game ? session.things.filter(({ kind }) => kind === 'game') : [];
    await session.turnTo({
        ...newWork('Shared map', { text: shared.map }, shared.rules),
        time: shared.time,
        things,
    });
    const lacksGame = shared.game && !things.length;
    hint(
        lacksGame
            ? `This was made with Wesnoth ${shared.game}. Drop the game’s folder here to see it so.`
            : '',
    );
    session.chosen.value = shared.hex;
    showTab('why');
    isDockOpen.value = true;
    return true;
}

export function setUpSaving(session: Session): void {
    const { engine } = session;
    onClick('save-map', async () =>
        download(fileName(session, 'map'), new Blob([(await engine.ask('mapText', {})).text])),
    );
    onClick('save-picture', async () => {
        const { bytes } = await during(
            'Saving the picture',
            engine.ask('png', { view: session.view.value }),
        );
        download(fileName(session, 'png'), new Blob([bytes], { type: 'image/png' }));
    });
    onClick('share', () => share(session));
    onClick('share-copy', async () => {
        const field = byId('share-link', HTMLInputElement);
        field.select();
        await navigator.clipboard.writeText(field.value);
        byId('share-dialog', HTMLDialogElement).close();
        say('The link is copied.');
    });
    // A page that came over plain HTTP has no clipboard.
    byId('share-copy').hidden = !isSecureContext;
    addEventListener('hashchange', () => void openLink(session));
}
