// Shared by the scripts that write a committed page from the build.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export function manifestTags() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  return modules.flatMap(({ declarations }) => declarations.filter(({ tagName }) => tagName));
}

/** Writes the file with --write, and otherwise fails if it is out of date. */
export function keepInStep(path, content, command = 'api') {
  if (process.argv.includes('--write')) writeFileSync(path, content);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is out of date. Run "npm run ${command}", and check that the change breaks nothing.`);
    process.exitCode = 1;
  }
}
