// Plain JavaScript, because this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Runs a program, and ends this one if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  const shell = process.platform === 'win32' && ['npm', 'npx'].includes(program);
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', shell });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function installPackagesIfMissing() {
  const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
  if (
    installed &&
    installed.mtimeMs >= statSync('package-lock.json').mtimeMs &&
    existsSync('node_modules/vite')
  )
    return;
  run('npm', ['ci', '--include=dev', '--ignore-scripts']);
}

/**
 * Makes sure of a program that some tests need. They are never skipped for the lack of it.
 * @param {string[]} names
 * @param {string} debianPackage
 */
export function requireProgram(names, debianPackage) {
  if (findProgram(names)) return;
  if (canUseApt()) return aptInstall(debianPackage);
  console.error(`These tests need ${names.join(' or ')} on PATH. Debian's package is ${debianPackage}.`);
  process.exit(1);
}

/** @returns {boolean} */
export function canUseApt() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

/** @param {string[]} packages */
export function aptInstall(...packages) {
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', ['update']);
  run('apt-get', ['install', '-y', '--no-install-recommends', ...packages]);
}
