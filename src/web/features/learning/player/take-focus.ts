/** Focuses the player so that the space bar pauses, unless the user has already focused something else. */
export function takeFocus(media: HTMLMediaElement | null): void {
  if (document.activeElement?.matches('body, [role=dialog]')) media?.parentElement?.focus({ preventScroll: true });
}
