import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A proxy before an academy that can stop the download of saved files in the middle, and notes what was asked for. */
export async function startFileLine(academyUrl: string) {
  const asked: { name: string; from: number }[] = [];
  const held = new Set<() => void>();
  let allowance = Infinity;

  const server = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const name = /\/offline\/modules\/\d+\/files\/(.+)/.exec(url)?.[1];
    if (name) asked.push({ name, from: Number(/\d+/.exec(headers.range ?? '0')[0]) });
    const forwarded = request(academyUrl + url, { method, headers }, async (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      if (!name) return void answer.pipe(outgoing);
      const body = Buffer.concat(await answer.toArray());
      const passing = body.subarray(0, allowance);
      allowance -= passing.length;
      if (passing.length === body.length) return void outgoing.end(body);
      outgoing.write(passing);
      held.add(() => outgoing.destroy());
    });
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    asked,
    /** After so many more bytes of files, the line hangs. */
    allow: (bytes: number) => void (allowance = bytes),
    /** Breaks the downloads that hang. */
    cut: () => held.forEach((destroy) => destroy()),
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
