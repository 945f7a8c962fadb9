import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Look } from '../../rules/looks.ts';
import type { QuestView } from '../../rules/view.ts';
import { channelsOf, type Channels } from '../../world/channels.ts';

const backgrounds = new WeakMap<Look, Channels>();
const [PLAYER, HOSTILE, FRIEND, ITEM] = ['#ffffff', '#ff5a48', '#74d6a4', '#ffd45c'].map(channelsOf);

/** A pixel to a tile. It shows at most `span` tiles each way around the player, so its cost is fixed. */
export function SmallMap({ view, span = 60 }: { view: QuestView; span?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { map, player } = view;
  const [width, height] = [Math.min(span, map.width), Math.min(span, map.height)];

  useEffect(() => {
    const left = Math.max(0, Math.min(map.width - width, player.x - (width >> 1)));
    const top = Math.max(0, Math.min(map.height - height, player.y - (height >> 1)));
    const image = new ImageData(width, height);
    const put = (x: number, y: number, [red, green, blue]: Channels, alpha = 255): void => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const at = (y * width + x) * 4;
      image.data[at] = red;
      image.data[at + 1] = green;
      image.data[at + 2] = blue;
      image.data[at + 3] = alpha;
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const tile = view.tile(left + x, top + y);
        if (!tile) continue;
        const { terrain, creature, items, sight } = tile;
        if (!backgrounds.has(terrain)) backgrounds.set(terrain, channelsOf(terrain.background));
        const mark = creature ? (creature.friendly ? FRIEND : HOSTILE) : items.length > 0 ? ITEM : undefined;
        put(x, y, mark ?? backgrounds.get(terrain)!, sight === 'visible' || mark ? 255 : 110);
      }
    }
    const arm = width > 30 ? 1 : 0;
    for (let d = -arm; d <= arm; d++) {
      put(player.x - left + d, player.y - top, PLAYER!);
      put(player.x - left, player.y - top + d, PLAYER!);
    }
    canvas.current?.getContext('2d')!.putImageData(image, 0, 0);
  }, [view]);

  return (
    <canvas
      ref={canvas}
      class="quest-small-map"
      width={width}
      height={height}
      role="img"
      aria-label="A small map of what you have seen"
    />
  );
}
