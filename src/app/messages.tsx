import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Key } from '../ui/controls.tsx';
import { Icon } from '../ui/icon.tsx';
import { downloadBackup } from './backup.ts';
import type { AppShell } from './shell.ts';

const READING_MS_PER_CHARACTER = 60;

/** Passing notices, words for screen readers, and the warning that nothing is being saved. */
export function Messages({ shell }: { shell: AppShell }): JSX.Element {
  const { notice, announcement, store } = shell;
  const shown = notice.value;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(
      () => (notice.value = undefined),
      3000 + shown.text.length * READING_MS_PER_CHARACTER,
    );
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <>
      <div class="unsaved" role="alert">
        {!store.saving.value && (
          <p>
            <Icon name="warning" />
            <span>This browser isn’t saving your games: its storage is full or switched off.</span>
            <Key look="small" icon="download" onPress={() => void downloadBackup(shell)}>
              Download my data
            </Key>
          </p>
        )}
      </div>
      <div class="notice" role="status">
        {shown && <p key={shown.serial}>{shown.text}</p>}
      </div>
      <div class="spoken" aria-live="polite">
        {announcement.value && <p key={announcement.value.serial}>{announcement.value.text}</p>}
      </div>
    </>
  );
}
