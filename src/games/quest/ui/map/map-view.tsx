import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { columnName } from '../../../../core/address.ts';
import { loadFont } from '../../../../pictures/ui/glyphs.ts';
import { arrivals } from '../../../../pictures/ui/sources.ts';
import { BREAKPOINTS } from '../../../../theme/breakpoints.ts';
import { classes } from '../../../../ui/controls/controls.tsx';
import { useRedraw } from '../../../../ui/hooks/use-redraw.ts';
import { useMedia, usePhone, useSize } from '../../../../ui/hooks/use-size.ts';
import type { QuestEvent } from '../../narration/narrate.ts';
import type { Foresight } from '../../rules/sight/foresight.ts';
import type { QuestView } from '../../rules/sight/view.ts';
import type { Point } from '../../world/world.ts';
import { useSay } from '../say.ts';
import { follow, type Camera } from './camera.ts';
import { STEP_MS } from './animation.ts';
import { MapPainter } from './map-painter.ts';
import { useShowsPictures } from './shows-pictures.ts';
import './map.css';

interface MapViewProps {
  readonly view: QuestView;
  readonly foresight: Foresight;
  readonly events: readonly QuestEvent[];
  /** The look cursor. While there is one, the view follows it instead of the player. */
  readonly cursor: Point | undefined;
  readonly selected: Point | undefined;
  /** How many tiles the selection reaches on every side. */
  readonly radius?: number;
  readonly route: readonly Point[];
  readonly onPoint: (tile: Point | undefined) => void;
  readonly onPick: (tile: Point) => void;
  /** Laid over the ground and under the figures, in place of the selection. Its origin is the map's first tile, and `--tile` is a tile's side. */
  readonly overlay?: ComponentChildren;
  /** Lies along the map's foot. The view scrolls so that it hides nothing. */
  readonly bar?: ComponentChildren;
  /** Cards to lay over the map. They are told which side is clear of the player, and `--clear` is its height. */
  readonly children: (clear: 'top' | 'bottom') => ComponentChildren;
}

/** A tile's usual side in CSS pixels. */
const TILES = { glyphs: { phone: 28, wide: 32 }, pictures: { phone: 32, wide: 40 } };

/** On a phone on its side, a card at the top has this much more room. */
const OVER_THE_BARS = 70;

const useCanvas = (): RefObject<HTMLCanvasElement | null> => useRef<HTMLCanvasElement>(null);

/** The map as a sheet: lettered columns, numbered rows and a selection, around its canvases. */
export function MapView({
  view,
  foresight,
  events,
  cursor,
  selected,
  radius = 0,
  route,
  onPoint,
  onPick,
  overlay,
  bar,
  children,
}: MapViewProps): JSX.Element {
  const [frame, board, columns, rows] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  const foot = useRef<HTMLDivElement>(null);
  const say = useSay();
  const [ground, shade, figures] = [useCanvas(), useCanvas(), useCanvas()];
  const painter = useRef<MapPainter | undefined>(undefined);
  const shown = useRef<{ camera: Camera; view: QuestView; events: readonly QuestEvent[] } | undefined>(
    undefined,
  );
  const lastMove = useRef(-Infinity);
  const redraw = useRedraw();
  const pictures = useShowsPictures();
  const isStill = useMedia('(prefers-reduced-motion: reduce)');

  const sameMap = shown.current?.view.map.name === view.map.name;
  const [room, barHeight] = [useSize(frame), useSize(foot).height];
  const clear = follow(
    cursor ? { ...cursor, margin: 0 } : view.player,
    view.map,
    { ...room, height: Math.max(0, room.height - barHeight) },
    TILES[pictures ? 'pictures' : 'glyphs'][usePhone() ? 'phone' : 'wide'],
    sameMap ? shown.current?.camera : undefined,
  );
  const camera = { ...clear, rows: Math.ceil(room.height / clear.tile) };
  const size = Math.round(camera.tile * devicePixelRatio);

  useLayoutEffect(() => {
    const made = new MapPainter({
      ground: ground.current!,
      shade: shade.current!,
      figures: figures.current!,
    });
    painter.current = made;
    void loadFont().then(() => {
      made.forget();
      redraw();
    });
    return () => made.stop();
  }, []);
  useLayoutEffect(() => painter.current!.forget(), [arrivals.value]);

  useLayoutEffect(() => {
    if (camera.columns === 0) return;
    const before = shown.current;
    const moving = sameMap && !isStill;
    // Steps that come faster than they can be shown, as from a held key, are not slid: that would only trail behind.
    const isMove = before?.events !== events;
    const sliding = moving && (!isMove || performance.now() - lastMove.current > STEP_MS);
    if (isMove) {
      painter.current!.animate(events.filter(({ type }) => (type === 'step' ? sliding : moving)));
      lastMove.current = performance.now();
    }
    painter.current!.paint({ view, camera, size, pictures, route }, foresight);
    shown.current = { camera, view, events };

    const [across, down] = before
      ? [camera.left - before.camera.left, camera.top - before.camera.top]
      : [0, 0];
    if (!sliding || Math.max(Math.abs(across), Math.abs(down)) !== 1) return;
    const slide = (element: HTMLElement | null, x: number, y: number): unknown =>
      element?.animate({ translate: [`${x * camera.tile}px ${y * camera.tile}px`, '0 0'] }, STEP_MS);
    slide(board.current, across, down);
    slide(columns.current, across, 0);
    slide(rows.current, 0, down);
  });

  const tileUnder = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = frame.current!.getBoundingClientRect();
    return {
      x: camera.left + Math.floor((clientX - left) / camera.tile),
      y: camera.top + Math.floor((clientY - top) / camera.tile),
    };
  };
  const above = (view.player.y - camera.top) * camera.tile;
  const below = room.height - barHeight - above - camera.tile;
  const side = above + (useMedia(BREAKPOINTS.sideways!) ? OVER_THE_BARS : 0) > below ? 'top' : 'bottom';
  const { origin } = view.map;
  const lit = selected ?? view.player;
  const headers = (
    count: number,
    first: number,
    offset: number,
    name: (index: number) => string,
    litAt: number,
  ): JSX.Element[] =>
    Array.from({ length: count + 2 }, (_, i) => (
      <span key={first + i} class={classes(Math.abs(first + i - 1 - litAt) <= radius && 'lit')}>
        {offset + first + i - 1 >= 0 && name(offset + first + i - 1)}
      </span>
    ));

  return (
    <div
      class="quest-map dark"
      style={{
        '--tile': `${camera.tile}px`,
        '--across': camera.columns + 2,
        '--down': camera.rows + 2,
        '--bar': `${barHeight}px`,
        '--clear': `${side === 'top' ? above : below}px`,
      }}
    >
      <div class="quest-columns" aria-hidden="true">
        <div ref={columns}>{headers(camera.columns, camera.left, origin.column, columnName, lit.x)}</div>
      </div>
      <div class="quest-rows" aria-hidden="true">
        <div ref={rows}>{headers(camera.rows, camera.top, origin.row, (row) => `${row + 1}`, lit.y)}</div>
      </div>
      <div
        ref={frame}
        class="quest-window"
        role="img"
        aria-label={say('map-label', { name: view.map.name })}
        onPointerMove={(event) => event.pointerType !== 'touch' && onPoint(tileUnder(event))}
        onPointerLeave={(event) => event.pointerType !== 'touch' && onPoint(undefined)}
        onClick={(event) => onPick(tileUnder(event))}
      >
        <div
          ref={board}
          class={classes('quest-board', size === camera.tile * devicePixelRatio && 'quest-board-exact')}
        >
          <canvas ref={ground} />
          <canvas ref={shade} class="quest-light" hidden={!pictures} />
          {overlay && (
            <div class="quest-overlay" style={{ '--x': 1 - camera.left, '--y': 1 - camera.top }}>
              {overlay}
            </div>
          )}
          <canvas ref={figures} />
          {selected && !overlay && (
            <div
              class="quest-cursor selection"
              style={{ '--x': selected.x - camera.left + 1, '--y': selected.y - camera.top + 1 }}
            />
          )}
        </div>
      </div>
      <div ref={foot} class="quest-foot">
        {bar}
      </div>
      {children(side)}
    </div>
  );
}
