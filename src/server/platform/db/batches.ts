/** Keeps a statement of wide rows well below the 32,766 parameters that SQLite takes. */
const ROWS_PER_STATEMENT = 500;

export function* batchesOf<T>(items: T[], size = ROWS_PER_STATEMENT): Generator<T[]> {
  for (let first = 0; first < items.length; first += size) yield items.slice(first, first + size);
}
