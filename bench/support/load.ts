import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import autocannon from 'autocannon';

const CONNECTIONS = 16;
const BARE_BODY = '["ok",true]';

export interface Job {
  method: string;
  path: string;
  jwt: string;
  body?: object;
  /** Is given the payload of a successful answer. */
  isRight: (payload: any) => boolean;
  next?: Job | null;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const memoryMiB = (pid: number, kind = 'VmRSS') =>
  Number(new RegExp(`${kind}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

export interface Load {
  amount: number;
  connections?: number;
  /** Each is taken from the front, and once it is answered its `next` joins the end. Null ends it, and with none it repeats. */
  queue: Job[];
}

/** Checks every answer, and gives the answers per second. */
export async function rateOf(url: string, { amount, connections = CONNECTIONS, queue }: Load) {
  const wrong: string[] = [];
  let [answered, end] = [0, 0];
  const start = performance.now();
  const request = {
    setupRequest(defaults, context) {
      const { method, path, jwt, body } = (context.job = queue.shift());
      const headers = { authorization: `Bearer ${jwt}`, 'content-type': 'application/json' };
      return { ...defaults, method, path: `/api/${path}`, headers, body: body && JSON.stringify(body) };
    },
    onResponse(status, text, { job }) {
      [answered, end] = [answered + 1, performance.now()];
      if (job.next !== null) queue.push(job.next ?? job);
      if (status !== 200 || !job.isRight(JSON.parse(text)[0])) wrong.push(`${job.path}: ${text.slice(0, 100)}`);
    },
  };
  await autocannon({ url, connections, amount, timeout: 60, sampleInt: 50, requests: [request] });
  if (wrong.length > 0 || answered < amount)
    throw new Error(`${answered} of ${amount} were answered, ${wrong.length} wrongly. ${wrong[0] ?? ''}`);
  return (1000 * answered) / (end - start);
}

/** A `node:http` server that answers a constant. It is loaded in the tool's fastest way, which is the strictest for us. */
export async function startBareServer() {
  const script = `const server = http.createServer((_, answer) => answer.end('${BARE_BODY}'));
    server.listen(0, '127.0.0.1', () => process.stdout.write(String(server.address().port)));`;
  const child = spawn(process.execPath, ['-e', script]);
  const url = `http://127.0.0.1:${await once(child.stdout, 'data')}`;
  return {
    stop: () => child.kill(),
    async rate() {
      const result = await autocannon({ url, connections: CONNECTIONS, duration: 3, expectBody: BARE_BODY });
      if (result.errors + result.mismatches > 0) throw new Error('The bare server answered wrongly');
      return result['2xx'] / result.duration;
    },
  };
}
