import { Component } from 'react';
import type { Location } from 'react-router';
import { readStorage, removeFromStorage, writeStorage } from '../lib/browser-storage';
import { queryClient } from '../lib/queries';

const STORAGE_KEY = 'scroll-positions';
const CHECK_MILLISECONDS = 500;

/** The router calls each entry that it did not make itself "default", so the key alone is not unique. */
const entryOf = ({ key, pathname, hash }: Location) => key + pathname + hash;
/** A link that counts as Back makes a new entry, and so finds her last position by the address. */
const pageOf = ({ pathname, search }: Location) => pathname + search;

let positions = (readStorage(STORAGE_KEY, 'sessionStorage') ?? {}) as Record<string, number | undefined>;

/** Scrolls to `top` whenever the page's height changes, until the page has loaded or she takes over. */
function holdPosition(top: number): AbortController {
  const hold = new AbortController();
  const release = () => hold.abort();
  const observer = new ResizeObserver(() => scrollTo(0, top));
  const timer = setInterval(() => {
    if (queryClient.isFetching() === 0 && !document.querySelector('[data-skeleton]')) release();
  }, CHECK_MILLISECONDS);
  for (const input of ['pointerdown', 'wheel', 'keydown']) addEventListener(input, release, { signal: hold.signal });
  hold.signal.onabort = () => {
    observer.disconnect();
    clearInterval(timer);
  };
  observer.observe(document.body);
  scrollTo(0, top);
  return hold;
}

interface ScrollKeeperProps {
  location: Location;
  cameBack: boolean;
}

/**
 * Opens a new page at its top, and one that she comes back to where she left it. The browser would try that only once,
 * before the page is there. A class, because no hook can read the position just before React changes the page.
 */
export class ScrollKeeper extends Component<ScrollKeeperProps> {
  private hold?: AbortController;

  private note(location: Location): void {
    // A page that she leaves before it has loaded keeps the position that it was heading for.
    if (this.hold?.signal.aborted !== false) positions[entryOf(location)] = positions[pageOf(location)] = scrollY;
  }

  private store = () => {
    this.note(this.props.location);
    writeStorage(STORAGE_KEY, positions, 'sessionStorage');
  };

  private restore(top: number): void {
    // `theme.css` then lays out what it would only estimate, as it was when she had scrolled past it.
    document.body.toggleAttribute('data-restored', top > 0);
    if (top > 0) this.hold = holdPosition(top);
    else scrollTo(0, 0);
  }

  override componentDidMount() {
    history.scrollRestoration = 'manual';
    addEventListener('pagehide', this.store);
    // The browser follows a link within the page before React hears of it.
    addEventListener('click', this.store, true);
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const { location, cameBack } = this.props;
    const top = cameBack && load?.type !== 'navigate' && positions[entryOf(location)];
    if (top) this.restore(top);
  }

  override getSnapshotBeforeUpdate({ location: left }: ScrollKeeperProps) {
    const { location } = this.props;
    const isJumpWithinPage = location.hash !== '' && location.pathname === left.pathname;
    if (entryOf(location) === entryOf(left) || isJumpWithinPage) return false;
    this.note(left);
    return true;
  }

  override componentDidUpdate({ location: left }: ScrollKeeperProps, _state: unknown, hasMoved: boolean) {
    if (!hasMoved) return;
    this.hold?.abort();
    const { location, cameBack } = this.props;
    const top = cameBack ? positions[entryOf(location)] : undefined;
    if (location.pathname !== left.pathname) this.restore(top ?? (cameBack ? positions[pageOf(location)] : 0) ?? 0);
    // A page that has stayed in place beneath a dialog is left alone, so that the focus may move on to the next lesson.
    else if (top !== undefined && top !== scrollY) this.restore(top);
  }

  override componentWillUnmount() {
    this.hold?.abort();
    history.scrollRestoration = 'auto';
    // The positions tell where she has been, so they go with her login.
    positions = {};
    removeFromStorage(STORAGE_KEY, 'sessionStorage');
    removeEventListener('pagehide', this.store);
    removeEventListener('click', this.store, true);
  }

  override render() {
    return null;
  }
}
