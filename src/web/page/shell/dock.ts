// The drawer under the map that holds the editor: opening it, and changing its height.
import { byId, onClick } from './dom';
import { remember, remembered } from './preferences';
import { Signal } from './signal';
import { isDockOpen } from './tabs';

export function setUpDock(): void {
    onClick('dock-toggle', () => (isDockOpen.value = !isDockOpen.value));
    isDockOpen.follow(isOpen => {
        byId('dock-body').hidden = !isOpen;
        byId('dock-toggle').ariaExpanded = String(isOpen);
        remember({ isDockOpen: isOpen });
    });

    const splitter = byId('splitter');
    const percent = new Signal(remembered.dockHeight ?? 30);
    const resize = (wanted: number): void => {
        percent.value = Math.min(
            Math.max(wanted, Number(splitter.ariaValueMin)),
            Number(splitter.ariaValueMax),
        );
    };
    percent.follow(height => {
        byId('dock').style.setProperty('--dock-height', String(height));
        splitter.ariaValueNow = height.toFixed();
        remember({ dockHeight: height });
    });
    splitter.addEventListener('pointerdown', event => splitter.setPointerCapture(event.pointerId));
    splitter.addEventListener('pointermove', event => {
        if (!splitter.hasPointerCapture(event.pointerId)) return;
        resize(
            percent.value +
                ((byId('dock').getBoundingClientRect().top - event.clientY) / innerHeight) * 100,
        );
    });
    splitter.addEventListener('keydown', event =>
        resize(percent.value + ({ ArrowUp: 5, ArrowDown: -5 }[event.key] ?? 0)),
    );
}
