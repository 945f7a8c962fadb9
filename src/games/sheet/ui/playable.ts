import type { Playable } from '../../../sources/ui/playable.ts';
import { optionsAfterEdit } from '../rules/carry-over.ts';
import { SheetHelp } from './help.tsx';
import { PlayScreen } from './play-screen.tsx';
import { show, type SheetPlaythrough } from './playthrough.ts';
import sheetGame from '../game.ts';

const TURNS_TO_A_STAGE = 200;

const playable: Playable<SheetPlaythrough> = {
  rules: sheetGame,
  summary: ({ view }) => ({ place: view.sheet, turn: view.turn, status: view.status }),
  stage: ({ view }) => `${view.sheet} ${view.origin} ${Math.floor(view.turn / TURNS_TO_A_STAGE)}`,
  carry: ({ state }, world, now) => optionsAfterEdit(state, world, now),
  show,
  Play: PlayScreen,
  Help: () => SheetHelp({}),
};

export default playable;
