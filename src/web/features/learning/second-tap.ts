import type { MouseEvent } from 'react';

/** For `onClickCapture` around buttons that change with a tap: the second half of a double tap would hit the new one. */
export function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
