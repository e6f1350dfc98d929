// The small controls around the map: the time of day, the grid, the theme and the status line.
import type { State } from '../../engine/protocol';
import type { Session } from '../work/session';
import { isBase, thingTitle } from '../work/work';
import { byId, fill, onClick, setPressed } from './dom';
import { remember, remembered } from './preferences';

function setUpTime(session: Session): void {
    const select = byId('time', HTMLSelectElement);
    let listed = '';
    const show = (): void => {
        const times = session.state.value?.times ?? [];
        if (JSON.stringify(times) !== listed)
            fill(
                select,
                new Option('Time of day', ''),
                ...times.map(({ name }) => new Option(titleOf(name), name)),
            );
        listed = JSON.stringify(times);
        select.value = session.view.value.time ?? '';
    };
    session.loads.follow(show);
    session.view.follow(show);
    select.addEventListener('change', () => session.setTime(select.value));
}

function titleOf(id: string): string {
    return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('_', ' ');
}

function setUpMarks(session: Session): void {
    for (const mark of ['grid', 'coordinates'] as const) {
        session.look({ [mark]: remembered[mark] });
        onClick(mark, () => session.look({ [mark]: !session.view.value[mark] }));
        session.view.follow(view => {
            setPressed(byId(mark), view[mark] ?? false);
            remember({ [mark]: view[mark] });
        });
    }
}

function setUpTheme(): void {
    const { dataset } = document.documentElement;
    if (remembered.theme) dataset.theme = remembered.theme;
    onClick('theme', () => {
        const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
        dataset.theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
        remember({ theme: dataset.theme === system ? undefined : dataset.theme });
    });
}

function showStatus(session: Session, map: State['map'] | undefined): void {
    if (!map) return;
    const { title, isPainted } = session.work.value;
    const base = session.things.find(isBase);
    const size = `${map.columns - 2} × ${map.rows - 2}`;
    const rules = base ? thingTitle(base) : 'terrac’s own tileset';
    byId('status-map').textContent = `${title}${isPainted ? ', painted' : ''} · ${size} · ${rules}`;
    document.title = `${title} – terrac`;
}

export function setUpToolbar(session: Session): void {
    setUpTime(session);
    setUpMarks(session);
    setUpTheme();
    onClick('help', () => byId('help-dialog', HTMLDialogElement).showModal());
    session.work.follow(() => showStatus(session, session.state.value?.map));
    session.state.follow(state => showStatus(session, state?.map));
}
