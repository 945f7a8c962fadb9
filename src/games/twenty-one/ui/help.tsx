import type { JSX } from 'preact';
import { EXACT } from '../odds.ts';

export function TwentyOneHelp(): JSX.Element {
  return (
    <>
      <p>
        <b>Play Game</b> turns over three cards for you and three for the computer. Every card is a fresh draw
        from 1 to 10, so the same number can come again and again.
      </p>
      <ul>
        <li>The higher total wins, as long as it is 21 or less.</li>
        <li>A total over 21 loses to any that is not.</li>
        <li>It is a draw when the totals match, or when both are over.</li>
      </ul>
      <p>
        Each deal is worth a point. <b>Done</b> wipes the score and takes you back to the arcade.
      </p>
      <h3>Keys</h3>
      <dl>
        <dt>
          <kbd>Space</kbd> <kbd>Enter</kbd> <kbd>P</kbd>
        </dt>
        <dd>Play a deal</dd>
        <dt>
          <kbd>Ctrl</kbd> <kbd>Z</kbd>
        </dt>
        <dd>Undo</dd>
      </dl>
      <h3>The odds</h3>
      <p>
        Six cards can come in a million ways. You win {EXACT.you.toLocaleString('en')} of them, the computer
        wins as many, and {EXACT.draws.toLocaleString('en')} are drawn. Press <b>Play 1,000</b> and watch the
        shares in the chart settle on those. Each step along its bottom is ten times as many deals.
      </p>
    </>
  );
}
