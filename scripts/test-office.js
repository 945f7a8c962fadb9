import { installPackagesIfMissing, requireProgram, run } from './programs.js';

installPackagesIfMissing();
requireProgram(['soffice'], 'libreoffice-calc');
run('npx', ['vitest', 'run', '--mode', 'office']);
