// The dialog that makes a new world. The engine judges its numbers.
import type { World } from '../../engine/protocol';
import { byId, onClick } from '../shell/dom';
import { hint } from '../shell/notices';
import { causeOf } from '../shell/words';
import type { Session } from '../work/session';

export function worldTitle({ seed }: World): string {
    return `World ${seed}`;
}

function worldOf(form: FormData): World {
    return {
        seed: form.get('seed') ? Number(form.get('seed')) : Math.floor(Math.random() * 1e6),
        width: Number(form.get('width')),
        height: Number(form.get('height')),
        players: Number(form.get('players')),
        fair: form.get('villages') === 'fair',
        shape: form.get('shape') as World['shape'],
        rainfall: form.get('rainfall') as World['rainfall'],
    };
}

export function setUpGenerator(session: Session): void {
    const dialog = byId('generate-dialog', HTMLDialogElement);
    const form = byId('generate-form', HTMLFormElement);
    const go = byId('generate-go', HTMLButtonElement);
    const generate = async (world: World): Promise<void> => {
        go.disabled = true;
        try {
            await session.openMap(worldTitle(world), world);
            hint('');
            dialog.close();
        } catch (failure) {
            byId('generate-problem').textContent = causeOf(failure);
        }
        go.disabled = false;
    };
    onClick('generate', () => {
        byId('generate-problem').textContent = '';
        dialog.showModal();
        go.focus();
    });
    form.addEventListener('submit', event => {
        event.preventDefault();
        void generate(worldOf(new FormData(form)));
    });
}
