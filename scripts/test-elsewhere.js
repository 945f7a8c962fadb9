import { installBrowserIfMissing } from './browser.js';
import { installPackagesIfMissing, requireProgram, run } from './programs.js';

installPackagesIfMissing();
installBrowserIfMissing();
requireProgram(['firefox-esr', 'firefox'], 'firefox-esr');
run('npm', ['run', 'build']);
// One at a time, because packing the project builds it again under the running server.
run('npx', ['playwright', 'test', '--project', 'elsewhere', '--workers', '1']);
