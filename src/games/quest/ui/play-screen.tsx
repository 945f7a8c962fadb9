import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { PlayProps } from '../../../sources/ui/playable.ts';
import { WordedFrame } from '../../../sources/ui/worded-frame.tsx';
import { FLAT, PHONE } from '../../../theme/breakpoints.ts';
import { classes, Key } from '../../../ui/controls/controls.tsx';
import { FormulaText, type FrameProps } from '../../../ui/frame/frame.tsx';
import { useStored } from '../../../ui/hooks/use-stored.ts';
import { useMedia } from '../../../ui/hooks/use-size.ts';
import { playSounds, SoundKey } from '../../../ui/sound/sound.tsx';
import { soundsOf } from '../narration/sounds.ts';
import { stepsApart } from '../rules/movement/directions.ts';
import { foresightOf } from '../rules/sight/foresight.ts';
import type { QuestView } from '../rules/sight/view.ts';
import type { QuestState } from '../rules/state/state.ts';
import type { Point } from '../world/world.ts';
import { describeAim, rangeOfAim } from './aim.ts';
import { cellOfTile, describeTile } from './describe.ts';
import { QuestHelp } from './help.tsx';
import { AimOverlay } from './map/aim-overlay.tsx';
import { MapView } from './map/map-view.tsx';
import { ShowsPictures, WANTS_PICTURES } from './map/shows-pictures.ts';
import { AbilityBar } from './panels/ability-bar.tsx';
import { Cards } from './panels/cards.tsx';
import { Dialogs } from './panels/dialogs.tsx';
import { Chip } from './panels/chip.tsx';
import { PhonePanel, SidePanel } from './panels/side-panel.tsx';
import type { QuestPlaythrough } from './playthrough.ts';
import { sayOf, useSay } from './say.ts';
import { useControls } from './use-controls.ts';
import './panels/panels.css';
import './quest.css';

interface PlayScreenProps extends PlayProps<QuestPlaythrough> {
  readonly workings?: FrameProps['workings'];
  /** Beside the map. It is told which tile is selected. */
  readonly dock?: (selected: Point) => ComponentChildren;
  /** Shows another view of the state than the player's own. */
  readonly viewOf?: (state: QuestState) => QuestView;
}

const PHONE_EITHER_WAY_UP = `${PHONE}, ${FLAT}`;
const NO_ROUTE: readonly Point[] = [];

/** A game of Quest in progress. It knows nothing of where worlds come from, so an exported game uses it too. */
export function PlayScreen({
  host,
  playthrough,
  actions,
  workings,
  banner,
  dock,
  viewOf,
}: PlayScreenProps): JSX.Element {
  const { session, events } = playthrough;
  const { state } = session;
  const view = useMemo(() => viewOf?.(state) ?? session.view, [state, viewOf]);
  const controls = useControls(host, () => view, dock !== undefined);
  useEffect(() => playSounds(soundsOf(playthrough.facts)), [playthrough.facts]);
  const phone = useMedia(PHONE_EITHER_WAY_UP);
  const say = sayOf(view);
  const { aim } = controls;
  const selected = aim?.at ?? controls.cursor ?? controls.pointed;
  const at = selected ?? view.player;
  const route = useMemo(
    () =>
      (selected &&
        !aim &&
        view.status === 'playing' &&
        stepsApart(view.player, selected) > 1 &&
        session.view.seeming.route(selected)) ||
      NO_ROUTE,
    [state, selected, aim?.ability],
  );
  const { name, rule, detail, ...look } = aim ? describeAim(view, aim) : describeTile(view, at);
  const description = (
    <>
      {look.glyph?.trim() && <Chip {...look} />}
      <strong>{name}</strong> {rule && <FormulaText>{rule}</FormulaText>} {detail}
    </>
  );
  const Panel = phone ? PhonePanel : SidePanel;
  const [wantsPictures, changeWish] = useStored(WANTS_PICTURES);
  const pictures = view.hasPictures && wantsPictures;
  const pictureKey = view.hasPictures && (
    <Key
      look={phone ? undefined : 'small'}
      icon={pictures ? 'quest' : 'picture'}
      onPress={() => changeWish(() => !pictures)}
    >
      {say(pictures ? 'show-glyphs' : 'show-pictures')}
    </Key>
  );

  return (
    <ShowsPictures.Provider value={pictures}>
      <WordedFrame
        wording={view.wording}
        title={view.title}
        class="quest"
        name={aim ? rangeOfAim(view, aim) : cellOfTile(view, at)}
        formula={description}
        undoable={
          session.options.world.settings.undo
            ? {
                canUndo: session.canUndo,
                canRedo: session.canRedo,
                undo: () => controls.obey('undo'),
                redo: () => controls.play('redo'),
              }
            : undefined
        }
        actions={
          <>
            <Key icon="clock" onPress={() => controls.openPanel('saves')}>
              {say('saves')}
            </Key>
            {phone && (
              <Key icon="restart" onPress={() => host.restart()}>
                {say('restart')}
              </Key>
            )}
            {phone && pictureKey}
            {actions}
            <SoundKey label={say('sound')} />
          </>
        }
        status={
          <>
            {view.sight !== Infinity && <Legend pictures={pictures} />}
            {!phone && pictureKey}
          </>
        }
        workings={workings}
        help={<QuestHelp view={view} />}
      >
        {banner}
        <MapView
          view={view}
          foresight={foresightOf(state)}
          events={events}
          cursor={controls.cursor}
          selected={selected}
          radius={aim?.ability.radius}
          route={route}
          overlay={aim && <AimOverlay view={view} aim={aim} />}
          bar={<AbilityBar view={view} controls={controls} />}
          onPoint={controls.point}
          onPick={controls.pick}
        >
          {(side) => <Cards host={host} playthrough={playthrough} controls={controls} side={side} />}
        </MapView>
        <Panel
          view={view}
          playthrough={playthrough}
          description={selected && description}
          controls={controls}
          onRestart={() => host.restart()}
        />
        {dock?.(at)}
        <Dialogs host={host} playthrough={playthrough} view={view} controls={controls} />
      </WordedFrame>
    </ShowsPictures.Provider>
  );
}

function Legend({ pictures }: { pictures: boolean }): JSX.Element {
  const say = useSay();
  return (
    <ul class={classes('quest-legend', pictures && 'quest-legend-plain')} aria-label={say('legend')}>
      {(['visible', 'remembered', 'unseen'] as const).map((sight) => (
        <li key={sight}>{say(`tile-${sight}`)}</li>
      ))}
    </ul>
  );
}
