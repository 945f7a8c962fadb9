import type { TileLook } from '../../../../pictures/picture.ts';
import type { Pen } from '../../../../pictures/ui/brush.ts';
import { paintLight } from '../../../../pictures/ui/ground/light.ts';
import { SceneryPainter } from '../../../../pictures/ui/ground/scenery-painter.ts';
import { Plot, widened, type Region } from '../../../../pictures/ui/ground/spots.ts';
import type { Appearance } from '../../rules/sight/appearance.ts';
import type { Foresight } from '../../rules/sight/foresight.ts';
import type { QuestView, SeenTile } from '../../rules/sight/view.ts';
import type { LyingItem } from './figure-painter.ts';

/** The look of a tile as the player knows it. This is all that a picture of the map is made from. */
export function knownLook(tile: SeenTile | undefined): TileLook | undefined {
  return unlessVoid(tile?.terrain);
}

const unlessVoid = (look: Appearance | undefined): TileLook | undefined => (look?.isVoid ? undefined : look);

/** Paints terrain as pictures, and the light on it. The light has a canvas of its own, since it moves at each step. */
export class PictureGround {
  readonly #scenery = new SceneryPainter();
  readonly #ground: Pen;
  readonly #shade: Pen;

  constructor(ground: HTMLCanvasElement, shade: HTMLCanvasElement) {
    this.#ground = ground.getContext('2d', { alpha: false })!;
    this.#shade = shade.getContext('2d')!;
  }

  forget(): void {
    this.#scenery.forget();
  }

  /** Returns the items in the region, which are drawn over the light. */
  paint(view: QuestView, region: Region, size: number): LyingItem[] {
    const items: LyingItem[] = [];
    const tiles = new Plot(widened(region, 2), (x, y) => {
      const tile = view.tile(x, y);
      const look = tile?.items.at(-1)?.item;
      if (look) items.push({ x, y, look, remembered: tile.sight === 'remembered' });
      return tile;
    });
    const spots = this.#scenery.paint(this.#ground, (x, y) => knownLook(tiles.at(x, y)), region, size);
    paintLight(this.#shade, spots, region, {
      x: view.player.x,
      y: view.player.y,
      reach: view.sight,
      isLit: (x, y) => tiles.at(x, y)?.sight !== 'remembered',
    });
    return items;
  }

  /** Gets ready to paint what the next step may show, in or beside the region. */
  *prepare(foresight: Foresight, region: Region): Generator<void> {
    for (const lookAt of foresight)
      yield* this.#scenery.prepare((x, y) => unlessVoid(lookAt(x, y)), widened(region, 1));
  }
}
