import { render } from 'preact';
import '../ui/theme.css';
import { isWorldServed } from '../games/quest/ui/worlds/is-served.ts';
import { App } from './app.tsx';
import { addressOf } from './route.ts';
import { createShell } from './shell.ts';

if (location.hash === '' && isWorldServed()) history.replaceState(null, '', addressOf('quest'));

render(<App shell={createShell('sheetcade')} />, document.getElementById('app')!);
