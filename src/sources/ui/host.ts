import { batch, computed, signal } from '@preact/signals';
import { nowAt } from '../../book/now.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { parseSave } from '../../core/save.ts';
import { createSession, loadSession, type Played } from '../../core/session.ts';
import type { Shell } from '../../ui/frame/shell.ts';
import { freshSeed } from '../../ui/fresh-seed.ts';
import { Claim } from '../../ui/storage/claim.ts';
import { PAGE_WORDS, type PageKey } from '../../wording/page-words.ts';
import { reasonOf } from '../../wording/reason.ts';
import { voiceOf } from '../../wording/ui/worded.tsx';
import { ENGLISH, sayer, type Say, type Wording } from '../../wording/wording.ts';
import type { Workbook } from '../../workbook/model/sheet.ts';
import { hashOfWorkbook } from '../hash.ts';
import type { WorkbookWorld } from '../kind.ts';
import { startingOptions } from '../starting.ts';
import type { FileReading, WorldVersion } from '../version.ts';
import { Autosaver, snapshotOf, type OpenedFrom } from './autosaver.ts';
import {
  worldOfCells,
  type Cause,
  type MoveOf,
  type Playthrough,
  type PlaythroughRules,
} from './playthrough.ts';
import { isMakersOwn, type SaveRecord, type WorldRecord } from './records.ts';
import { chooseSave, type Wish } from './resume.ts';
import { SaveStore } from './save-store.ts';
import { WorldStore } from './world-store.ts';

/** The world on show. Its parts change together, so one world's problems never stand over another's game. */
export interface OpenWorld<World extends WorkbookWorld = WorkbookWorld> {
  readonly record: WorldRecord;
  /** Its file as last read. It may have errors. */
  readonly reading?: FileReading;
  /** Its newest version without errors. The playthrough may be in an older one. */
  readonly newest?: WorldVersion<World>;
}

type WorldOf<Shown extends Playthrough> = Shown['version']['world'];

/** Keeps one playthrough going on the page: its moves, its saves, and new versions of its world. */
export class Host<Shown extends Playthrough = Playthrough> {
  readonly world = signal<OpenWorld<WorldOf<Shown>>>();
  /** Missing while the world has never been without errors. */
  readonly playthrough = signal<Shown>();
  /** Missing until there is a world. One that has never been without errors is in English. */
  readonly wording = computed(() => {
    const world = this.world.value;
    return world && wordingOf(this.playthrough.value?.version ?? world.newest);
  });
  readonly playable: PlaythroughRules<Shown>;
  readonly saves: SaveStore;
  readonly worlds: WorldStore;
  /** Called when a save has been loaded, which may be of another world. */
  onLoad: (world: WorldRecord) => void = () => undefined;
  readonly #shell: Shell;
  #autosaver: Autosaver | undefined;

  constructor(shell: Shell, playable: PlaythroughRules<Shown>) {
    this.#shell = shell;
    this.playable = playable;
    this.saves = new SaveStore(shell.store);
    this.worlds = new WorldStore(shell.store, this.saves);
  }

  get playthroughId(): string | undefined {
    return this.#autosaver?.id;
  }

  /** Has the whole page speak as the world on show does, until what this returns is called. */
  voicePage(): () => void {
    return this.wording.subscribe((wording) => {
      if (wording) this.#shell.voice.value = voiceOf(wording);
    });
  }

  play(move: MoveOf<Shown>): Played {
    const playthrough = this.playthrough.value!;
    const played = playthrough.session.play(move) as ReturnType<Shown['session']['play']>;
    this.show(this.playable.show(playthrough, { type: 'move', move, played }), !played.refused);
    return played;
  }

  /** Says something of the screen's own, which is no move. */
  remark(text: string): void {
    this.show(this.playable.show(this.playthrough.value!, { type: 'remark', text }), false);
  }

  /** Shows the next moment of the same playthrough. */
  show(playthrough: Shown, changed = true): void {
    this.playthrough.value = playthrough;
    if (playthrough.spoken) this.#shell.announce(playthrough.spoken);
    if (changed) this.#autosaver!.moved(playthrough);
  }

  /** Begins another playthrough, in the newest version of the world. */
  restart(seed?: string): void {
    const { version, session } = this.playthrough.value!;
    const leavesGame = !this.#autosaver!.isUntouched && this.playable.summary(session).status === 'playing';
    this.#begin(this.world.value!.newest ?? version, seed ?? session.seed);
    if (leavesGame) this.#shell.notify(sayOf(version)('game-left'));
  }

  /** Shows a world: it resumes a playthrough, carrying it over any edit since, or begins one. */
  async open(record: WorldRecord, reading: FileReading, wish: Wish, signal?: AbortSignal): Promise<void> {
    const { rules } = this.playable;
    const newest = reading.version ?? (await this.#storedVersion(record));
    const { about, seed, declined } = await chooseSave(this.#shell.store, rules.id, record.id, wish);
    const from = about && { ...openedFrom(about), declined };
    const opened = about && (await this.saves.open(about, rules, newest));
    signal?.throwIfAborted();
    if (opened?.ok === false)
      this.#shell.notify(sayOf(newest)('not-resumed', { reason: reasonOf(wordingOf(newest), opened) }));
    batch(() => {
      this.world.value = { record, reading, newest };
      this.playthrough.value = this.#autosaver = undefined;
      if (opened?.ok) this.#enter(opened.value, { type: 'resumed' }, from);
      else if (newest) this.#begin(newest, seed ?? freshSeed());
      if (isMakersOwn(record) && newest?.hash !== declined) this.carryOver();
    });
  }

  /** Takes in a later reading of the world on show. */
  async receive(record: WorldRecord, reading: FileReading, signal?: AbortSignal): Promise<void> {
    if (!this.playthrough.value) return this.open(record, reading, {}, signal);
    const before = this.world.value!.newest;
    const newest = reading.version ?? before;
    batch(() => {
      this.world.value = { record, reading, newest };
      if (isMakersOwn(record) && newest?.hash !== before?.hash) this.carryOver();
    });
  }

  /** Moves the playthrough into the newest version of its world, if it is not there. */
  carryOver(): void {
    const [{ record, newest }, before] = [this.world.value!, this.playthrough.value];
    if (!newest || !before || before.version.hash === newest.hash) return;
    if (this.#autosaver!.isUntouched) {
      this.#begin(newest, before.session.seed);
      return this.remark(sayOf(newest)('world-changed', { name: record.name }));
    }
    const carried = this.#start(
      newest,
      before.session.seed,
      this.playable.carry(before.session, newest.world, nowAt(new Date())),
    );
    const text = sayOf(newest)('place-kept', { name: record.name });
    const after = this.playable.show({ ...carried, journal: before.journal }, { type: 'edited', text });
    this.#autosaver!.carried(record, before, after);
    this.show(after, false);
  }

  /** Writes the autosave at once, if a move is waiting for it. */
  async flush(): Promise<void> {
    await this.#autosaver?.write();
  }

  /** Says whether the browser stored it. */
  saveAs(name: string): Promise<boolean> {
    const snapshot = snapshotOf(this.playable, this.playthrough.value!);
    return this.saves.keep(this.world.value!.record, snapshot, { id: freshSeed(12), type: 'named', name });
  }

  /** Opens a stored save just as it is, in its own version of its world. */
  async load(about: SaveRecord): Promise<Result<undefined>> {
    const from = openedFrom(about);
    const opened = await this.saves.open(about, this.playable.rules, this.playthrough.value?.version);
    if (!opened.ok) return opened;
    const record = await this.worlds.find(about.world);
    if (!record) return fail('damaged-save', 'Its world is no longer in this browser.');
    await this.#enterLoaded(record, opened.value, { type: 'resumed' }, from);
    return ok(undefined);
  }

  /** Opens a save file as a new playthrough, of the world that has its cells or else of a new one. */
  async loadFile(file: File): Promise<Result<undefined>> {
    const save = parseSave(await file.text().catch(() => ''));
    if (!save.ok) return save;
    const session = loadSession(this.playable.rules, save.value);
    if (!session.ok) return session;
    const { world } = session.value.options as { world: WorkbookWorld };
    // The cells as they were written, since checking them may put their fields in another order.
    const version = {
      world,
      hash: hashOfWorkbook((save.value.options.workbook ?? world.source) as Workbook),
    };
    const record = await this.#worldWith(version.hash, file.name);
    await this.#enterLoaded(
      record,
      { version, session: session.value },
      { type: 'remark', text: sayOf(version)('loaded', { name: file.name }) },
    );
    this.#autosaver!.moved(this.playthrough.value!);
    return ok(undefined);
  }

  async #worldWith(hash: string, name: string): Promise<WorldRecord> {
    const game = this.playable.rules.id;
    const played = (await this.saves.list()).find((about) => about.hash === hash)?.world;
    const worlds = (await this.worlds.list()).filter((world) => world.game === game);
    const known = worlds.find((world) => world.hash === hash) ?? worlds.find(({ id }) => id === played);
    return known ?? { id: freshSeed(12), game, origin: 'save', name, hash, time: Date.now() };
  }

  async #enterLoaded(
    record: WorldRecord,
    loaded: Playthrough,
    cause: Cause<Shown>,
    from?: OpenedFrom,
  ): Promise<void> {
    const present = this.world.value;
    const world =
      present?.record.id === record.id
        ? present
        : { record, newest: await this.#storedVersion(record, loaded.version) };
    batch(() => {
      this.world.value = world;
      this.#enter(loaded, cause, { ...from, declined: world.newest?.hash });
    });
    this.onLoad(record);
  }

  async #storedVersion({ hash }: WorldRecord, known?: WorldVersion): Promise<WorldVersion | undefined> {
    if (hash === undefined) return undefined;
    if (hash === known?.hash) return known;
    const world = worldOfCells(this.playable.rules, await this.worlds.cells(hash));
    return world.ok ? { world: world.value, hash } : undefined;
  }

  #start(
    version: WorldVersion,
    seed: string,
    options = startingOptions(version.world, new Date()),
  ): Playthrough {
    return {
      version,
      session: createSession(this.playable.rules, { seed, options }),
    };
  }

  #begin(version: WorldVersion, seed: string): void {
    this.#enter(this.#start(version, seed), { type: 'begun' });
  }

  #enter(playthrough: Playthrough, cause: Cause<Shown>, from?: OpenedFrom): void {
    const shown = this.playable.show(playthrough, cause);
    const { record } = this.world.value!;
    this.#autosaver = new Autosaver(this.#shell.store, this.playable, record, shown, from);
    this.show(shown, false);
  }
}

const wordingOf = (version: WorldVersion | undefined): Wording => version?.world.wording ?? ENGLISH;
const sayOf = (version: WorldVersion | undefined): Say<PageKey> => sayer(PAGE_WORDS, wordingOf(version));

function openedFrom({ id, type }: SaveRecord): OpenedFrom {
  return { save: id, claim: type === 'autosave' ? new Claim(id) : undefined };
}
