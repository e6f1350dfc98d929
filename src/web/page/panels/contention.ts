// Who loses what to whom on the whole map. While the panel is open, the map marks the contested
// edges.
import type { Contest } from '../../engine/protocol';
import type { Stage } from '../map/stage';
import { button, byId, element, fill } from '../shell/dom';
import { during } from '../shell/progress';
import { coalesced } from '../shell/signal';
import { showTab, tab } from '../shell/tabs';
import { counted } from '../shell/words';
import type { Session } from '../work/session';
import { ruleLink } from './places';
import { fixLine, heading, legend, quiet, row, rows } from './rows';

export function setUpContention(session: Session, stage: Stage): void {
    const showExample = async ({ example: { x, y } }: Contest): Promise<void> => {
        session.chosen.value = { x, y };
        showTab('why');
        const facts = await session.engine.ask('hex', { x, y });
        if (facts) stage.reveal(facts.box, 1);
    };
    const contestRow = (contest: Contest): HTMLElement => {
        const { example, family, flag, loser, winner } = contest;
        const link = button(
            'link example',
            () => showExample(contest),
            `${example.x},${example.y}`,
        );
        const extent = quiet(
            `${family} on ${counted(contest.count, flag === family ? 'hex' : 'edge')}, as at `,
            link,
        );
        return row(
            null,
            ruleLink(loser),
            null,
            ruleLink(winner, 'loses to'),
            extent,
            loser.yours && fixLine(contest.fix),
        );
    };
    const section = (title: string, contests: Contest[]): HTMLElement | false =>
        contests.length > 0 && element('div', '', heading(title), rows(contests, contestRow));

    const refresh = coalesced(async () => {
        if (tab.value !== 'contention' || !session.state.value?.map) return;
        const { contests } = await during(
            'Counting contests',
            session.engine.ask('contention', {}),
        );
        const colours = legend([
            ['#ff2d55', 'Yours loses'],
            ['#40c8ff', 'Yours wins'],
            ['#ffd60a', 'Others'],
        ]);
        fill(
            byId('contention'),
            element(
                'div',
                'panel-head',
                element('h2', '', counted(contests.length, 'contest')),
                colours,
            ),
            quiet(
                'When two rules want one flag, the earlier gets it. ' +
                    'Most contests are meant: they are how hills come to lie over grass.',
            ),
            section(
                'Your rules lose',
                contests.filter(({ loser }) => loser.yours),
            ),
            section(
                'Your rules win',
                contests.filter(({ loser, winner }) => !loser.yours && winner.yours),
            ),
            section(
                'Among the base’s rules',
                contests.filter(({ loser, winner }) => !loser.yours && !winner.yours),
            ),
        );
    });
    session.state.follow(refresh);
    tab.follow(shown => {
        const contests = shown === 'contention';
        if (contests !== Boolean(session.view.value.contests)) session.look({ contests });
        return refresh();
    });
}
