import type { JSX } from 'preact';
import { ODDS } from '../odds.ts';

export function DiceHelp(): JSX.Element {
  return (
    <>
      <p>
        Each player throws two dice. The higher sum takes the roll and turns that player’s area yellow. When
        the sums are equal, nobody takes it.
      </p>
      <p>
        The game goes to whoever has taken more rolls by the end. If that is level, the higher total decides,
        and if that is level too, it is a draw. Roll once more to start another game.
      </p>
      <h3>Keys</h3>
      <dl>
        <dt>
          <kbd>Space</kbd> <kbd>Enter</kbd> <kbd>R</kbd>
        </dt>
        <dd>Roll. Hold it down to keep rolling</dd>
        <dt>
          <kbd>Ctrl</kbd> <kbd>Z</kbd>
        </dt>
        <dd>Undo</dd>
      </dl>
      <h3>The dice</h3>
      <p>
        A face is an array of 3 by 3 cells. <b>Faces</b> shows all six, and <b>Pip</b> lists the symbols that
        can fill them.
      </p>
      <h3>The odds</h3>
      <p>
        Four dice can fall in {ODDS.rolls.toLocaleString('en')} ways. Each player takes {ODDS.wins} of them,
        and {ODDS.ties} are level. The bars count both players’ sums in this game, and the line is what the
        odds predict. To see them meet, set the game to 1,000 rolls and press <b>Roll all</b>.
      </p>
    </>
  );
}
