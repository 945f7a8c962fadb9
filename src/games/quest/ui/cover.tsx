import type { JSX } from 'preact';
import { TilePicture } from './tile-picture.tsx';

const SCENE = ['#·····g···#', '#·········#', '#####/#####', '##"""@"""##', '"""""•"""""', '♣"♣""•""♣""'];

export default function QuestCover(): JSX.Element {
  return <TilePicture rows={SCENE} torch />;
}
