import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { channelsOf, type Channels } from '../../../../core/channels.ts';
import type { Pen } from '../../../../pictures/ui/brush.ts';
import { SceneryPainter } from '../../../../pictures/ui/ground/scenery-painter.ts';
import type { Region } from '../../../../pictures/ui/ground/spots.ts';
import { areFiguresComing, arrivals } from '../../../../pictures/ui/sources.ts';
import type { Appearance } from '../../rules/sight/appearance.ts';
import type { QuestView } from '../../rules/sight/view.ts';
import { useSay } from '../say.ts';
import { STEP_MS } from './animation.ts';
import { useShowsPictures } from './shows-pictures.ts';
import { markOf, paintSmallPicture, PLAYER_MARK } from './small-picture.ts';

const LEAST_SIDE = 20;
const MARGIN = 2;
/** More tiles than this would be slow to paint as pictures, and too small to make out. */
const MOST_PICTURED_TILES = 80 * 80;
/** A picture is painted no more often than this, so that walking pays little for it. */
const PICTURE_PAUSE_MS = 400;
/** The map itself comes first: the slide of a step, and the icons of a world that has just opened. */
const LEAST_WAIT_MS = STEP_MS + 20;
/** Steps that leave no such gap, as from a held key, put it off no longer than this. */
const MOST_WAIT_MS = 1000;
const backgrounds = new WeakMap<Appearance, Channels>();

interface SmallMapProps {
  readonly view: QuestView;
  /** The most tiles that it shows each way, around the player, so that its cost is fixed. */
  readonly span?: number;
  /** A tile's side in pixels, when it is a picture. */
  readonly detail?: number;
}

/** What has been seen, in miniature. */
export function SmallMap({ view, span = 60, detail = 6 }: SmallMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const say = useSay();
  const pictures = useShowsPictures();
  const scenery = useMemo(() => new SceneryPainter(), []);
  const due = useRef(0);
  const overdue = useRef(Infinity);
  useLayoutEffect(() => scenery.forget(), [arrivals.value]);

  // A plain effect is cleaned up a frame after its canvas has gone, and the timer may fire in between.
  useLayoutEffect(() => {
    const paint = (): void => {
      overdue.current = Infinity;
      if (areFiguresComing()) return;
      const region = seenRegion(view, span);
      const pen = canvas.current!.getContext('2d')!;
      const isPicture = pictures && region.columns * region.rows <= MOST_PICTURED_TILES;
      pen.canvas.classList.toggle('quest-small-picture', isPicture);
      if (isPicture) paintSmallPicture(pen, scenery, view, region, detail);
      else paintPixels(pen, view, region);
      due.current = isPicture ? performance.now() + PICTURE_PAUSE_MS : 0;
    };
    const now = performance.now();
    overdue.current = Math.min(overdue.current, now + MOST_WAIT_MS);
    const wanted = Math.max(due.current, now + (pictures ? LEAST_WAIT_MS : 0));
    const timer = setTimeout(paint, Math.min(wanted, overdue.current) - now);
    return () => clearTimeout(timer);
  }, [view, pictures, arrivals.value]);

  return <canvas ref={canvas} class="panel quest-small-map" role="img" aria-label={say('small-map')} />;
}

/** Cut down to what has been seen, with a margin, so that it is as large as it can be. */
function seenRegion(view: QuestView, span: number): Region {
  const { map, player } = view;
  const [width, height] = [Math.min(span, map.width), Math.min(span, map.height)];
  const left = Math.max(0, Math.min(map.width - width, player.x - (width >> 1)));
  const top = Math.max(0, Math.min(map.height - height, player.y - (height >> 1)));
  const seen = { left: player.x, top: player.y, right: player.x, bottom: player.y };
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (!view.tile(x, y)) continue;
      [seen.left, seen.top] = [Math.min(seen.left, x), Math.min(seen.top, y)];
      [seen.right, seen.bottom] = [Math.max(seen.right, x), Math.max(seen.bottom, y)];
    }
  }
  const [across, down] = [seen.right - seen.left + 1, seen.bottom - seen.top + 1];
  const [columns, rows] = [across, down].map((side) => Math.max(side + 2 * MARGIN, LEAST_SIDE)) as [
    number,
    number,
  ];
  return { left: seen.left - ((columns - across) >> 1), top: seen.top - ((rows - down) >> 1), columns, rows };
}

/** A pixel to a tile. */
function paintPixels(pen: Pen, view: QuestView, { left, top, columns, rows }: Region): void {
  const image = new ImageData(columns, rows);
  const put = (x: number, y: number, colour: Channels, alpha = 255): void => {
    const at = ((y - top) * columns + x - left) * 4;
    image.data.set(colour, at);
    image.data[at + 3] = alpha;
  };
  for (let y = top; y < top + rows; y++) {
    for (let x = left; x < left + columns; x++) {
      const tile = view.tile(x, y);
      if (!tile) continue;
      const { terrain, sight } = tile;
      if (!backgrounds.has(terrain)) backgrounds.set(terrain, channelsOf(terrain.background));
      const mark = markOf(tile);
      put(x, y, mark ? channelsOf(mark) : backgrounds.get(terrain)!, sight === 'visible' || mark ? 255 : 110);
    }
  }
  const { x, y } = view.player;
  const arm = Math.max(columns, rows) > 30 + 2 * MARGIN ? 1 : 0;
  for (let step = -arm; step <= arm; step++) {
    put(x + step, y, channelsOf(PLAYER_MARK));
    put(x, y + step, channelsOf(PLAYER_MARK));
  }
  Object.assign(pen.canvas, { width: columns, height: rows });
  pen.putImageData(image, 0, 0);
}
