import { setTimeout } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 20;

/** Asks until `check` answers something true, and returns that. */
export async function eventually(awaited, check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
    const answer = await check();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${awaited}`);
}
