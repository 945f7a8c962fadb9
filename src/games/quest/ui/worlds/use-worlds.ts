import { useEffect, useMemo, useState } from 'preact/hooks';
import { readSaved } from '../../../../core/save.ts';
import { useShell, type Shell } from '../../../../ui/shell.ts';
import { BUNDLED_WORLDS, bundledWorkbook, type BundledName } from '../../bundled/index.ts';
import { LIVE_EVENTS, LIVE_WORLD } from '../../world/served.ts';
import type { Host } from '../host.ts';
import { LAST_PLAYED } from '../last-played.ts';
import { arrivalOf } from './arrival.ts';
import { isWorldServed } from './is-served.ts';
import { WorldReader } from './reader.ts';
import type { Progress, ReadRequest } from './reader.worker.ts';

/** How often a picked file is looked at, where the browser lets it be. */
const WATCH_MS = 400;

export interface Worlds {
  /** While a workbook is being read. */
  readonly progress: Progress | undefined;
  /** A bundled world, the served one (`live`), or one that has been played here before. */
  readonly open: (id: string) => void;
}

/** Brings worlds to the host: the one in the address, the served one at each save, and any that is dropped or picked. */
export function useWorlds(host: Host): Worlds {
  const shell = useShell();
  const [progress, setProgress] = useState<Progress>();
  const opener = useMemo(() => new Opener(host, shell, setProgress), [host]);
  const picked = shell.workbookFiles.value;

  useEffect(() => {
    if (!picked) void opener.openFirst();
    return () => opener.stop();
  }, [opener]);

  useEffect(() => {
    if (!picked) return;
    shell.workbookFiles.value = undefined;
    opener.openFiles(picked.files, picked.handle);
  }, [picked]);

  const adventure = host.adventure.value;
  const [world, seed] = [adventure?.edition.source.id, adventure?.session.seed];
  useEffect(() => {
    // The served world needs no name: it is what a bare address opens.
    if (world && seed !== undefined)
      shell.setQuery(
        new URLSearchParams(world.startsWith('live:') && isWorldServed() ? {} : { world, seed }),
      );
  }, [world, seed]);

  return { progress, open: (id) => void opener.open(id) };
}

class Opener {
  readonly #host: Host;
  readonly #shell: Shell;
  readonly #onProgress: (progress: Progress | undefined) => void;
  readonly #reader = new WorldReader();
  #stopWatching: (() => void) | undefined;

  constructor(host: Host, shell: Shell, onProgress: (progress: Progress | undefined) => void) {
    this.#host = host;
    this.#shell = shell;
    this.#onProgress = onProgress;
  }

  async openFirst(): Promise<void> {
    const query = this.#shell.query();
    const seed = query.get('seed') ?? undefined;
    const last = async (): Promise<string | undefined> =>
      (await this.#shell.store.read(LAST_PLAYED.key, (stored) => readSaved(LAST_PLAYED.schema, stored)))
        ?.world;
    const id =
      query.get('world') ?? (isWorldServed() ? 'live' : seed === undefined ? await last() : undefined);
    await this.#host.shelf.tidy();
    await this.open(id ?? BUNDLED_WORLDS[0]!, seed);
  }

  async open(id: string, seed?: string): Promise<void> {
    this.stop();
    if (id === 'live' && isWorldServed()) return this.#watchServed(seed);
    if (BUNDLED_WORLDS.includes(id as BundledName)) {
      return this.#host.receive(arrivalOf({ id, name: id }, await bundledWorkbook(id as BundledName)), seed);
    }
    const saves = (await this.#host.shelf.list()).filter(({ source }) => source.id === id);
    const about = saves.find((each) => each.name === null && each.seed === seed) ?? saves[0];
    if (about && (await this.#host.load(about))) return;
    this.#shell.notify('That world is not in this browser. Drop its workbook on the page to play it.');
    if (!this.#host.adventure.value) await this.open(BUNDLED_WORLDS[0]!);
  }

  openFiles(files: readonly File[], handle: FileSystemFileHandle | undefined): void {
    this.stop();
    void this.#read({ files });
    if (!handle) return;
    let savedAt = files[0]!.lastModified;
    const timer = setInterval(() => {
      // The file may be missing for a moment, while a spreadsheet renames another over it.
      handle.getFile().then(
        (file) => {
          if (file.lastModified === savedAt) return;
          savedAt = file.lastModified;
          void this.#read({ files: [file] });
        },
        () => undefined,
      );
    }, WATCH_MS);
    this.#stopWatching = () => clearInterval(timer);
  }

  stop(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#reader.close();
    this.#onProgress(undefined);
  }

  #watchServed(seed: string | undefined): void {
    const saves = new EventSource(LIVE_EVENTS);
    let version: unknown;
    saves.onmessage = ({ data }) => {
      if (data !== version) void this.#read({ url: new URL(LIVE_WORLD, location.href).href }, seed);
      version = data;
    };
    this.#stopWatching = () => saves.close();
  }

  async #read(request: ReadRequest, seed?: string): Promise<void> {
    this.#onProgress({ share: 0, doing: 'Opening the workbook' });
    try {
      await this.#host.receive(await this.#reader.read(request, this.#onProgress), seed);
    } catch (error) {
      this.#shell.notify(`The workbook could not be read. ${error instanceof Error ? error.message : ''}`);
    }
    this.#onProgress(undefined);
  }
}
