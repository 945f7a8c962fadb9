import { resolve } from 'node:path';
import { installPackagesIfMissing, run } from './programs.js';

installPackagesIfMissing();
run('npm', ['run', '--silent', 'build']);

// npm runs scripts in the package's folder, but a workbook's path is meant from where the user stands.
const command = resolve('dist/lib/cli.js');
process.chdir(process.env.INIT_CWD ?? '.');
run(process.execPath, [command, 'play', ...process.argv.slice(2)]);
