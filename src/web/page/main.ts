// Puts the page together, and opens on a link, on the last work, or on a generated world.
import { startEngine } from '../engine/client';
import type { World } from '../engine/protocol';
import { exampleButtons } from './examples/examples';
import blankRules from './examples/blank.cfg';
import { Intake } from './files/intake';
import { openLink, setUpSaving } from './files/saving';
import { MapControls } from './map/controls';
import { setUpGenerator, worldTitle } from './map/generator';
import { Painter } from './map/painter';
import { Stage } from './map/stage';
import { setUpContention } from './panels/contention';
import { FilesPanel } from './panels/files';
import { PalettePanel } from './panels/palette';
import { WhyPanel } from './panels/why';
import { Findings } from './rules/findings';
import { Texts } from './rules/texts';
import { setUpDock } from './shell/dock';
import { byId, fill } from './shell/dom';
import { hint, say, sayFailure } from './shell/notices';
import { setUpPopups } from './shell/popups';
import { remembered } from './shell/preferences';
import { during, showEngineProgress } from './shell/progress';
import { setUpShortcuts } from './shell/shortcuts';
import { setUpTabs, tab } from './shell/tabs';
import { setUpToolbar } from './shell/toolbar';
import './styles/page.css';
import { Session } from './work/session';
import { loadWork, putAside } from './work/store';
import { isWorthKeeping, newWork, thingTitle, withThings, type Work } from './work/work';

const FIRST_WORLD: World = { seed: 2, width: 48, height: 32, players: 2, south: 5, north: 70 };
const FIRST_HINT = 'Click any hex to see why it looks as it does, or drop your own files here.';

function setUpPanels(session: Session, stage: Stage, intake: Intake): void {
    const painter = new Painter(session);
    const texts = new Texts(session);
    const parts = [
        intake,
        texts,
        new MapControls(session, stage, painter),
        new WhyPanel(session, stage),
        new PalettePanel(session, painter),
        new FilesPanel(session, intake),
        new Findings(session, stage, texts),
    ];
    for (const part of parts) part.listen();
    setUpContention(session, stage);
    setUpToolbar(session);
    setUpGenerator(session);
    setUpSaving(session);
    fill(byId('examples-menu'), ...exampleButtons(session, ''));
}

async function resume(session: Session, stage: Stage, intake: Intake, work: Work): Promise<void> {
    const found = await intake.recall(work.things, false);
    for (const { path } of found) session.reachable.add(path);
    await session.begin({ ...work, things: withThings(work.things, found) });
    if (remembered.pose) stage.camera.jumpTo(remembered.pose);
    session.chosen.value = remembered.chosen ?? null;
    const [missing] = session.missingThings;
    if (!missing) return;
    const names = session.missingThings.map(thingTitle).join(' and ');
    const text = `Your work is back, but the browser must be asked again for ${names}.`;
    say(text, 'warning', { label: 'Open again', run: () => intake.openAgain(missing) });
}

async function welcome(session: Session, stage: Stage): Promise<void> {
    await session.begin(newWork(worldTitle(FIRST_WORLD), FIRST_WORLD, blankRules));
    stage.fill();
}

async function start(): Promise<void> {
    const engine = startEngine();
    const stored = await loadWork();
    engine.onProgress = showEngineProgress;
    const session = new Session(engine, stored ?? newWork('', FIRST_WORLD, blankRules));
    const stage = new Stage(session);
    const intake = new Intake(session);
    setUpPanels(session, stage, intake);
    if (await openLink(session).catch(sayFailure)) return;
    if (stored) {
        await resume(session, stage, intake, stored).catch((failure: unknown) => {
            sayFailure(failure);
            putAside(stored);
        });
    }
    if (!session.state.value) await welcome(session, stage);
    if (!isWorthKeeping(session.work.value) && !session.chosen.value && tab.value === 'why')
        hintUntilUsed(session);
}

function hintUntilUsed(session: Session): void {
    hint(FIRST_HINT);
    for (const signal of [session.chosen, session.work, tab]) {
        const first = signal.value;
        signal.follow(
            value => value !== first && byId('hint').textContent === FIRST_HINT && hint(''),
        );
    }
}

// Whatever the user's action fails with is shown here, so that no handler needs to catch it.
addEventListener('unhandledrejection', event => {
    sayFailure(event.reason);
    // A TypeError or the like is a fault of the page, and goes to the console too.
    if (event.reason instanceof Error && event.reason.name === 'Error') event.preventDefault();
});
setUpTabs();
setUpDock();
setUpPopups();
setUpShortcuts();
void during('Starting', start());
