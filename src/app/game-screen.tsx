import type { FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import type { GameEntry } from '../games/index.ts';
import { Key } from '../ui/controls.tsx';
import { holdEarlyKeys, takeEarlyKeys } from '../ui/early-keys.ts';
import { freshSeed } from '../ui/fresh-seed.ts';
import { Frame } from '../ui/frame.tsx';
import { useWindowEvent } from '../ui/use-keys.ts';
import { addressOf } from './route.ts';

const SCREENS = import.meta.glob<FunctionComponent>('../games/*/ui/screen.tsx', { import: 'default' });

/** Loads a game's screen, and shows a way out if it fails. */
export function GameScreen({ game }: { game: GameEntry }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Screen?: FunctionComponent; failure?: unknown }>({});
  const [thrown] = useErrorBoundary(console.error) as [unknown, unknown];
  useLayoutEffect(() => {
    holdEarlyKeys();
    SCREENS[`../games/${game.id}/ui/screen.tsx`]!().then(
      (Screen) => setLoaded({ Screen }),
      (failure: unknown) => setLoaded({ failure }),
    );
    return () => void takeEarlyKeys();
  }, [game]);
  // A fault in a key's or a click's handler never reaches an error boundary.
  useWindowEvent('error', ({ error }) => error instanceof Error && setLoaded({ failure: error }));
  const failure = thrown ?? loaded.failure;
  if (failure) return <Stopped game={game} failure={failure} />;
  return loaded.Screen ? <loaded.Screen /> : null;
}

function Stopped({ game, failure }: { game: GameEntry; failure: unknown }): JSX.Element {
  const advice = 'What you saved is still there, and the other games still work.';
  const startAfresh = (): void =>
    location.assign(addressOf(game.id, new URLSearchParams({ seed: freshSeed() })));
  return (
    <Frame
      title={game.title}
      name="#ERROR!"
      formula={`${game.title} has stopped.`}
      help={advice}
      class="stopped"
    >
      <h2>{game.title} has stopped</h2>
      <p>{advice}</p>
      <code>{failure instanceof Error ? failure.message : 'Unknown error'}</code>
      <div>
        <Key icon="restart" onPress={() => location.reload()}>
          Try again
        </Key>{' '}
        <Key onPress={startAfresh}>Start a fresh game</Key>
      </div>
    </Frame>
  );
}
