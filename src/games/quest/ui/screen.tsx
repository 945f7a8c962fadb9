import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchAhead } from '../../../pictures/ui/sources.ts';
import type { PlayProps } from '../../../sources/ui/playable.ts';
import { isMakersOwn } from '../../../sources/ui/records.ts';
import { Key } from '../../../ui/controls/controls.tsx';
import { workingsOf } from '../../../ui/workings/source.ts';
import { MakersTool } from '../../../wording/ui/makers-tool.tsx';
import { viewWithoutFog } from '../maker/cheats.ts';
import type { Point } from '../world/world.ts';
import { MakerDock } from './maker/maker-dock.tsx';
import { PlayScreen } from './play-screen.tsx';
import type { QuestPlaythrough } from './playthrough.ts';

// These come while the world is being read.
fetchAhead();

/** Quest in the arcade: the game, with its Workings, and the maker's view for a world of one's own. */
export default function QuestScreen({
  host,
  playthrough,
  actions,
  banner,
}: PlayProps<QuestPlaythrough>): JSX.Element {
  const [wantsDock, showDock] = useState(false);
  const [fogLifted, liftFog] = useState(false);
  const own = isMakersOwn(host.world.value!.record);
  const making = own && wantsDock;
  const dock = (selected: Point): JSX.Element => (
    <MakersTool>
      <MakerDock
        host={host}
        playthrough={playthrough}
        selected={selected}
        fogLifted={fogLifted}
        onLiftFog={liftFog}
        onClose={() => showDock(false)}
      />
    </MakersTool>
  );
  return (
    <PlayScreen
      host={host}
      playthrough={playthrough}
      actions={
        <>
          {actions}
          {own && (
            <Key icon="eye" on={making} onPress={() => showDock(!making)}>
              <span lang="en">Maker</span>
            </Key>
          )}
        </>
      }
      workings={workingsOf(() => import('../workings.ts'), playthrough.session.view, playthrough)}
      banner={banner}
      viewOf={making && fogLifted ? viewWithoutFog : undefined}
      dock={making ? dock : undefined}
    />
  );
}
