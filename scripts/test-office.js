import { aptInstall, canUseApt, findProgram, installPackagesIfMissing, run } from './programs.js';

installPackagesIfMissing();
if (!findProgram(['soffice'])) {
  if (!canUseApt()) {
    console.error('These tests need LibreOffice Calc, with soffice on PATH.');
    process.exit(1);
  }
  aptInstall('libreoffice-calc');
}
run('npx', ['vitest', 'run', '--mode', 'office']);
