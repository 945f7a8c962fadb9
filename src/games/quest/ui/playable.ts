import type { Playable } from '../../../sources/ui/playable.ts';
import { optionsAfterEdit } from '../edits/carry-over.ts';
import { QuestHelp } from './help.tsx';
import { PlayScreen } from './play-screen.tsx';
import { show, type QuestPlaythrough } from './playthrough.ts';
import quest from '../game.ts';

/** So that a long stay on one map has checkpoints too. */
const TURNS_TO_A_STAGE = 200;

const playable: Playable<QuestPlaythrough> = {
  rules: quest,
  summary: ({ view }) => ({ place: view.map.name, turn: view.turn, status: view.status }),
  stage: ({ view }) => `${view.map.name} ${Math.floor(view.turn / TURNS_TO_A_STAGE)}`,
  carry: ({ state }, world, now) => optionsAfterEdit(state, world, now),
  show,
  Play: PlayScreen,
  Help: QuestHelp,
};

export default playable;
