// Creating an `Intl` formatter is slow on a phone, so small whole numbers are formatted without one.
export const formatNumber = (value: number): string =>
  Number.isInteger(value) && value < 1000 ? String(value) : value.toLocaleString('de-DE');

export const counted = (count: number, one: string, many: string): string =>
  `${formatNumber(count)}\u00a0${count === 1 ? one : many}`;

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.max(1, Math.floor(Math.log2(bytes) / 10)));
  const size = (bytes / 1024 ** power).toLocaleString('de-DE', {
    maximumFractionDigits: power > 1 ? 1 : 0,
    roundingMode: 'ceil',
  });
  return `${size}\u00a0${['KB', 'MB', 'GB', 'TB'][power - 1] ?? ''}`;
}

/** Formats a position in a video, as "7:48" or "1:07:48". */
export function formatSecond(second: number): string {
  return new Date(Math.floor(second) * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, '');
}
