// Standard input and output for an NBoard engine, with the limits of `crossflip nboard`.

const MAX_LINE_MIB = 1;
const MAX_UNANSWERED_LINES = 100_000;

let unansweredLines = 0;

/** @param {string} line */
export function say(line) {
  unansweredLines = 0;
  process.stdout.write(`${line}\n`);
  // Whoever was listening has left. A search would hold up the error's event.
  if (process.stdout.errored) process.exit(0);
}

/**
 * Hands each line of standard input to `obey`, until that returns false.
 * @param {(line: string) => boolean} obey
 */
export async function serve(obey) {
  process.stdout.on('error', () => process.exit(0));
  for await (const line of lines()) {
    unansweredLines++;
    if (!obey(line)) break;
    if (unansweredLines > MAX_UNANSWERED_LINES) {
      refuse(`more than the limit of ${MAX_UNANSWERED_LINES} lines in a row asked for nothing`);
    }
  }
}

/** Node's readline has no limit on a line. */
async function* lines() {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    const pieces = `${unfinished}${chunk}`.split('\n');
    if (Buffer.byteLength(pieces[0]) > MAX_LINE_MIB * 2 ** 20) {
      refuse(`a line is longer than the limit of ${MAX_LINE_MIB} MiB`);
    }
    unfinished = pieces.pop() ?? '';
    yield* pieces;
  }
  if (unfinished) yield unfinished;
}

/** @param {string} problem */
function refuse(problem) {
  console.error(`error: ${problem}`);
  process.exit(1);
}
