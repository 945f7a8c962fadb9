import { signal } from '@preact/signals';
import { COMMON_ICONS_FILE, gatherIcons, type IconPaths } from '../icon-files.ts';
import type { Figure } from '../picture.ts';
import { loadFont } from './glyphs.ts';

/** What a figure is drawn from. */
export type Source = Path2D | HTMLImageElement | HTMLCanvasElement;
type Loaded = Source | 'coming' | 'failed';

/** Rises when an icon or an image has arrived, or has failed to. Whatever draws figures reads it, and draws again. */
export const arrivals = signal(0);

const files = new Map<string, Promise<IconPaths>>();
const icons = new Map<string, Loaded>();
const others = new WeakMap<Figure, Loaded>();
const coming = new Set<Promise<unknown>>();
/** The icons that can be drawn at once. */
const paths = new Map<string, string>();
let hasFiles = true;

function keepPaths(arrived: IconPaths): IconPaths {
  for (const [name, path] of Object.entries(arrived)) paths.set(name, path);
  return arrived;
}

/** For a page that holds its own icons, and has no files beside it. */
export function carryIcons(carried: IconPaths): void {
  keepPaths(carried);
  hasFiles = false;
}

/** Asks for what most maps are drawn with, so that the first painting of one need not be done again. */
export function fetchAhead(): void {
  void Promise.allSettled([fetchOnce(COMMON_ICONS_FILE), loadFont()]);
}

/** The first call for a figure starts to load it. */
export function sourceOf(figure: Figure): Loaded {
  const known = figure.kind === 'icon' ? icons.get(figure.name) : others.get(figure);
  if (known) return known;
  const keep = (loaded: Loaded): Loaded => {
    if (figure.kind === 'icon') icons.set(figure.name, loaded);
    else others.set(figure, loaded);
    return loaded;
  };
  if (figure.kind === 'pixels') return keep(canvasOf(figure.rows));
  if (figure.kind === 'icon' && paths.has(figure.name)) return keep(new Path2D(paths.get(figure.name)));
  const loading = (figure.kind === 'icon' ? loadIcon(figure.name) : loadImage(figure.url))
    .then(keep, () => keep('failed'))
    .then(() => {
      coming.delete(loading);
      if (coming.size === 0) arrivals.value++;
    });
  coming.add(loading);
  return keep('coming');
}

/** Whether `arrivals` is about to rise. */
export function areFiguresComing(): boolean {
  return coming.size > 0;
}

/** Settles once these can be drawn, as themselves or as their glyphs. */
export async function loadFigures(figures: readonly Figure[]): Promise<void> {
  figures.forEach(sourceOf);
  await Promise.all(coming);
}

export async function commonIconNames(): Promise<string[]> {
  return Object.keys(await fetchOnce(COMMON_ICONS_FILE));
}

async function loadIcon(name: string): Promise<Loaded> {
  if (hasFiles) await gatherIcons([name], fetchOnce);
  return paths.has(name) ? new Path2D(paths.get(name)) : 'failed';
}

function fetchOnce(file: string): Promise<IconPaths> {
  if (!files.has(file))
    files.set(
      file,
      fetch(file)
        .then((response) => response.json() as Promise<IconPaths>)
        .then(keepPaths),
    );
  return files.get(file)!;
}

async function loadImage(url: string): Promise<Loaded> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

function canvasOf(rows: readonly (readonly (string | null)[])[]): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0]!.length,
    height: rows.length,
  });
  const pen = canvas.getContext('2d')!;
  rows.forEach((row, y) =>
    row.forEach((colour, x) => {
      pen.fillStyle = colour ?? 'transparent';
      pen.fillRect(x, y, 1, 1);
    }),
  );
  return canvas;
}
