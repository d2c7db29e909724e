// The app reads the browser's storage while it loads, so this file must import nothing of it.

/** As in the browser's own, `Object.keys` lists its entries. */
class MemoryStorage {
  [key: string]: unknown;

  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(this[key]) : null;
  }

  setItem(key: string, value: string): void {
    this[key] = value;
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

/** Undefined where the browser blocks its storage. */
function replaceStorage(kind: 'localStorage' | 'sessionStorage'): Storage | undefined {
  let real: Storage | undefined;
  try {
    real = window[kind];
  } catch {
    real = undefined;
  }
  Object.defineProperty(window, kind, { value: new MemoryStorage() });
  return real;
}

/**
 * Starts the app on empty storage that ends with the page. So no part of it, present or future, can read or change the
 * coach's session, drafts, outbox or saved modules, or leave anything of the customer's on the device.
 */
async function enterView(): Promise<void> {
  const device = { local: replaceStorage('localStorage'), tab: replaceStorage('sessionStorage') };
  await (await import('./start')).startView(device);
}

void enterView();

// Without an import or an export, TypeScript would take this file for a global script.
export {};
