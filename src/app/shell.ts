import { effect, signal, type Signal } from '@preact/signals';
import type { PickedFiles, Shell } from '../ui/shell.ts';
import { addressOf, currentRoute } from './route.ts';
import { openStorage, type Storage } from './storage.ts';

export interface Message {
  readonly text: string;
  /** Differs between messages, so that the same words twice are read out twice. */
  readonly serial: number;
}

export interface AppShell extends Shell {
  readonly store: Storage;
  readonly notice: Signal<Message | undefined>;
  readonly announcement: Signal<Message | undefined>;
}

/** `name` keeps this page's records apart from those of others that share the browser's storage. */
export function createShell(name: string): AppShell {
  const notice = signal<Message>();
  const announcement = signal<Message>();
  const workbookFiles = signal<PickedFiles>();
  let serial = 0;
  const notify = (text: string): void => void (notice.value = { text, serial: ++serial });
  return {
    store: openStorage(name, notify),
    theme: keptTheme(`${name}/theme`),
    workbookFiles,
    playWorkbook(picked) {
      workbookFiles.value = picked;
      if (currentRoute().screen !== 'quest') location.assign(addressOf('quest'));
    },
    notice,
    announcement,
    notify,
    announce: (text) => void (announcement.value = { text, serial: ++serial }),
    query: () => currentRoute().query,
    setQuery: (query) => history.replaceState(null, '', addressOf(currentRoute().screen, query)),
  };
}

/** The device's theme until the player picks one. It is in localStorage, which answers before the first paint. */
function keptTheme(key: string): Shell['theme'] {
  const unlessRefused = <T>(use: () => T): T | undefined => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  const kept = unlessRefused(() => localStorage.getItem(key));
  const dark = kept ? kept === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = signal<'light' | 'dark'>(dark ? 'dark' : 'light');
  effect(() => {
    const { dataset } = document.documentElement;
    if (dataset.theme) unlessRefused(() => localStorage.setItem(key, theme.value));
    dataset.theme = theme.value;
  });
  return theme;
}
