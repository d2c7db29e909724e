/**
 * Joins two versions of a text that were both made from `base`. A line that either has added is kept, so one that both
 * have reworded appears in both wordings. Joining `mine` again changes nothing.
 */
export function mergeLines(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  const linesOf = (text: string) => (text ? text.split('\n') : []);
  const isIn = (text: string) => {
    const lines = new Set(linesOf(text).map((line) => line.trim()));
    return (line: string) => lines.has(line.trim());
  };
  const [wasThere, isMine, isTheirs] = [isIn(base), isIn(mine), isIn(theirs)];
  return [
    ...linesOf(mine).filter((line) => !line.trim() || !wasThere(line) || isTheirs(line)),
    ...linesOf(theirs).filter((line) => line.trim() && !wasThere(line) && !isMine(line)),
  ].join('\n');
}
