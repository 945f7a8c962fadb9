import type { Archive } from './archive.ts';
import { XmlCursor } from './xml.ts';

/** One part's pointer to another. */
export interface Link {
  /** The last word of its type, which strict and ordinary files agree on: `worksheet`, `styles`, `table`. */
  readonly kind: string;
  readonly path: string;
}

/** The links of a part, by their IDs. Those of the file itself belong to the path ''. */
export function readLinks(archive: Archive, from: string): Map<string, Link> {
  const folder = from.slice(0, from.lastIndexOf('/') + 1);
  const path = `${folder}_rels/${from.slice(folder.length)}.rels`;
  const links = new Map<string, Link>();
  if (!archive.has(path)) return links;
  const xml = new XmlCursor(archive, path);
  while (xml.nextIn(1)) {
    const [id, type, target] = ['Id', 'Type', 'Target'].map((name) => xml.attribute(name));
    if (!id || !type || !target || xml.attribute('TargetMode') === 'External') continue;
    const written = resolve(folder, target);
    links.set(id, {
      kind: type.slice(type.lastIndexOf('/') + 1),
      path: archive.has(written) ? written : unquote(written),
    });
  }
  return links;
}

export function pathsOf(links: ReadonlyMap<string, Link>, kind: string): string[] {
  return [...links.values()].filter((link) => link.kind === kind).map((link) => link.path);
}

function resolve(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (/^[/\\]/.test(target) ? target : folder + target).split(/[/\\]/)) {
    if (step === '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

function unquote(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
