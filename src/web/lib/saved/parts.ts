// The parts of an unfinished file lie beneath its own path. Its name holds its version, so two versions never meet.

/** `end` is the first byte that the part lacks. */
export const partPath = (path: string, start: number, end: number): string => `${path}/${start}-${end}`;

/** The parts that follow each other from the file's first byte, and where they end. */
export function partsOf(path: string, stored: string[]): { parts: string[]; end: number } {
  const parts: string[] = [];
  let end = 0;
  for (;;) {
    const start = `${path}/${end}-`;
    const next = stored.find((each) => each.startsWith(start));
    if (!next) return { parts, end };
    parts.push(next);
    end = Number(next.slice(start.length));
  }
}
