import fs from 'node:fs';
import path from 'node:path';

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env[variable] || candidates.find((candidate) => fs.existsSync(candidate));
}
