// The terrains to paint with.
import type { Brush } from '../../engine/protocol';
import type { Painter } from '../map/painter';
import { byId, element, fill, putPixels } from '../shell/dom';
import { coalesced } from '../shell/signal';
import { tab } from '../shell/tabs';
import type { Session } from '../work/session';
import { quiet } from './rows';

export class PalettePanel {
    private readonly search = byId('palette-search', HTMLInputElement);
    private readonly palette = byId('palette');
    private found: Brush[] = [];
    /**
     * Each is drawn once it is in sight, and one at a time, so that the map need not wait for them
     * all.
     */
    private readonly undrawn = new Set<HTMLCanvasElement>();
    private readonly drawSwatches = coalesced(() => this.drawUndrawn());
    private readonly observer = new IntersectionObserver(entries => {
        for (const { target, isIntersecting } of entries) {
            if (!(target instanceof HTMLCanvasElement)) continue;
            if (isIntersecting) this.undrawn.add(target);
            else this.undrawn.delete(target);
        }
        void this.drawSwatches();
    });

    constructor(
        private readonly session: Session,
        private readonly painter: Painter,
    ) {}

    listen(): void {
        const refresh = coalesced(() => this.refresh());
        const size = byId('brush-size', HTMLSelectElement);
        this.session.loads.follow(refresh);
        tab.follow(refresh);
        this.painter.brush.follow(() => this.showBrush());
        size.addEventListener('change', () => (this.painter.radius.value = Number(size.value)));
        this.search.addEventListener('input', () => void refresh());
        this.search.addEventListener(
            'keydown',
            event => event.key === 'Enter' && void refresh().then(() => this.takeFound()),
        );
    }

    private async refresh(): Promise<void> {
        if (tab.value !== 'paint' || !this.session.state.value?.map) return;
        const search = this.search.value;
        this.found = (await this.session.engine.ask('palette', { search })).items;
        this.observer.disconnect();
        this.undrawn.clear();
        fill(
            this.palette,
            ...this.found.map(brush => this.swatch(brush)),
            !this.found.length && quiet(`No terrain has “${search}” in its name or code.`),
        );
        this.painter.brush.value ??= this.found[0] ?? null;
        this.showBrush();
    }

    private takeFound(): void {
        const brush =
            this.found.find(({ terrain }) => terrain === this.search.value.trim()) ?? this.found[0];
        if (!brush) return;
        this.painter.brush.value = brush;
        byId('map').focus();
    }

    private swatch(brush: Brush): HTMLElement {
        const radio = Object.assign(element('input'), {
            type: 'radio',
            name: 'terrain',
            value: brush.terrain,
        });
        radio.addEventListener('change', () => (this.painter.brush.value = brush));
        const canvas = element('canvas');
        canvas.dataset.terrain = brush.terrain;
        this.observer.observe(canvas);
        return element(
            'label',
            'swatch',
            radio,
            canvas,
            element('span', '', brush.name),
            element('code', '', brush.terrain),
        );
    }

    private async drawUndrawn(): Promise<void> {
        for (const canvas of this.undrawn) {
            this.undrawn.delete(canvas);
            this.observer.unobserve(canvas);
            // The rules may have lost this terrain meanwhile, and then a new palette follows.
            const pixels = await this.session.engine
                .ask('swatch', { terrain: canvas.dataset.terrain ?? '' })
                .catch(() => null);
            if (pixels) putPixels(canvas, pixels);
        }
    }

    private showBrush(): void {
        const brush = this.painter.brush.value;
        for (const radio of this.palette.querySelectorAll('input'))
            radio.checked = radio.value === brush?.terrain;
        byId('brush').textContent = brush
            ? `Drag on the map to paint ${brush.name} (${brush.terrain}).`
            : '';
    }
}
