import type { JSX } from 'preact';

export function ArcadeHelp(): JSX.Element {
  return (
    <>
      <p>
        Sheetcade plays the kind of game that people make in spreadsheets, in any browser and without macros.
        Pick one here, or from the tabs along the bottom.
      </p>
      <h3>Keys</h3>
      <dl>
        <dt>
          <kbd>←</kbd> <kbd>↑</kbd> <kbd>→</kbd> <kbd>↓</kbd>
        </dt>
        <dd>Select a game</dd>
        <dt>
          <kbd>Enter</kbd>
        </dt>
        <dd>Play it</dd>
        <dt>
          <kbd>?</kbd>
        </dt>
        <dd>Help, on any screen</dd>
      </dl>
      <h3>Your own world</h3>
      <p>
        Quest is played from a workbook. Download a starter, change it in any spreadsheet, and drop the file
        anywhere on this page. Any mistakes are listed by sheet and cell. Maker, in Quest’s top bar, then
        lifts the fog, tests the world and exports it as one file.
      </p>
      <h3>Your data</h3>
      <p>
        Games, saves and workbooks stay in this browser. Nothing is sent anywhere, and your file is never
        changed.
      </p>
    </>
  );
}
