import type { JSX } from 'preact';
import { shareText } from '../../../ui/share.ts';
import { ODDS } from '../odds.ts';
import type { DiceView } from '../view.ts';

/** Who has taken the rolls of this game, beside who would take all possible rolls. */
export function Shares({ view: { wins, rolled } }: { view: DiceView }): JSX.Element {
  const rows = [
    { name: 'Player 1', count: wins[0], exact: ODDS.wins },
    { name: 'Player 2', count: wins[1], exact: ODDS.wins },
    { name: 'Nobody', count: rolled - wins[0] - wins[1], exact: ODDS.ties },
  ];
  return (
    <table class="records dice-shares">
      <thead>
        <tr>
          <th>Won by</th>
          <th>So far</th>
          <th>Exact</th>
          <th>Of {ODDS.rolls.toLocaleString('en')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, count, exact }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{shareText(count, rolled)}</td>
            <td>{shareText(exact, ODDS.rolls)}</td>
            <td>{exact}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
