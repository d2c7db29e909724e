/** Both ends belong to the range. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Reads a `Range` header. HTTP lets a server send the whole file for one that is malformed or names several ranges. */
export function byteRangeOf(header: string, size: number): ByteRange | 'whole' | 'unsatisfiable' {
  const [, first = '', last = ''] = /^bytes=(\d*)-(\d*)$/i.exec(header.trim()) ?? [];
  if ((!first && !last) || (first && last && Number(last) < Number(first))) return 'whole';
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start < size ? { start, end } : 'unsatisfiable';
}
