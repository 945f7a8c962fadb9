import { widened } from '../../../../pictures/ui/ground/spots.ts';
import { inSpareTime } from '../../../../pictures/ui/spare-time.ts';
import type { QuestEvent } from '../../narration/narrate.ts';
import type { Foresight } from '../../rules/sight/foresight.ts';
import { FigurePainter, type LyingItem, type Scene } from './figure-painter.ts';
import { GlyphGround } from './glyph-ground.ts';
import { PictureGround } from './picture-ground.ts';

/** From the bottom up. All but `figures` cover the camera's tiles and one more on each side. */
export type Layers = Readonly<Record<'ground' | 'shade' | 'figures', HTMLCanvasElement>>;

/** Paints a view on its layers, as glyphs or as pictures. */
export class MapPainter {
  readonly #glyphs: GlyphGround;
  readonly #pictures: PictureGround;
  readonly #figures: FigurePainter;
  #last: Omit<Scene, 'items'> | undefined;
  #items: readonly LyingItem[] = [];
  #stopPreparing: (() => void) | undefined;

  constructor({ ground, shade, figures }: Layers) {
    this.#glyphs = new GlyphGround(ground);
    this.#pictures = new PictureGround(ground, shade);
    this.#figures = new FigurePainter(figures);
  }

  /** The next painting draws every glyph and figure anew. */
  forget(): void {
    this.#glyphs.forget();
    this.#pictures.forget();
    this.#last = undefined;
  }

  animate(events: readonly QuestEvent[]): void {
    this.#figures.animate(events);
  }

  paint(scene: Omit<Scene, 'items'>, foresight: Foresight): void {
    const { view, camera, size, pictures } = scene;
    if (this.#last && this.#last.pictures !== pictures) this.forget();
    const last = this.#last;
    const isSame =
      last?.view === view && last.size === size && JSON.stringify(last.camera) === JSON.stringify(camera);
    if (!pictures) this.#glyphs.paint(view, camera, size);
    else if (!isSame) {
      this.#items = this.#pictures.paint(view, widened(camera, 1), size);
      this.#stopPreparing?.();
      this.#stopPreparing = inSpareTime(this.#pictures.prepare(foresight, widened(camera, 1)));
    }
    this.#figures.paint({ ...scene, items: pictures ? this.#items : [] });
    this.#last = scene;
  }

  stop(): void {
    this.#figures.stop();
    this.#stopPreparing?.();
  }
}
