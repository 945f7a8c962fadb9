import { installBrowserIfMissing } from './browser.js';
import { installPackagesIfMissing, run } from './programs.js';

installPackagesIfMissing();
installBrowserIfMissing();
for (const script of ['lint', 'build', 'test:unit', 'test:browser']) run('npm', ['run', script]);
