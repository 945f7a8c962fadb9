import { render } from 'preact';
import '../ui/theme.css';
import { App } from './app.tsx';
import { createShell } from './shell.ts';

render(<App shell={createShell('sheetcade')} />, document.getElementById('app')!);
