/** A stretch of time. The end is not part of it, so one span may begin as another ends. */
export interface Span {
  start: number;
  end: number;
}

/** In order, with those that overlap joined, and with `alsoTouching` also those that follow without a gap. */
export function joinSpans(spans: Span[], { alsoTouching = false } = {}): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && (start < last.end || (alsoTouching && start === last.end))) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}
