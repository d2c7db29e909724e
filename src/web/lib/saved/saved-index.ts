import { replaceEqualDeep } from '@tanstack/react-query';
import { SAVED_PREFIX } from '../../../common/saved-files';
import { readStorage } from '../browser-storage';
import { sessionStore } from '../session';
import { createStore, useStore } from '../store';
import { daysLeftAt, KEPT_DAYS, type Absence } from './expiry';
import { forgetSaved, savedName } from './forget';

export type Quality = 'sound' | 'video';

/**
 * `loading` also waits for a connection or its turn. The last four wait for her: the storage is full, the download
 * failed, the coach has changed files, or the browser has cleared some.
 */
export type SavedState = 'ready' | 'loading' | 'paused' | 'full' | 'failed' | 'changed' | 'cleared';

export interface SavedModule {
  quality: Quality;
  state: SavedState;
  /** The ids of the lessons whose files are all there. */
  lessons: number[];
  /** The saved copy of each poster, picture, captions file and material, by its usual address. */
  addresses: Record<string, string>;
  bytes: number;
  totalBytes: number;
  /** The server's revision for its bundle, and when that was fetched. */
  revision: string;
  fetchedAt: number;
}

/** It exists only while it lists a module. */
export interface SavedIndex extends Absence {
  /** By module id. */
  modules: Record<string, SavedModule>;
}

export const savedOwner = (): number => sessionStore.get().user?.id ?? 0;

export const storedIndex = () => readStorage(savedName(savedOwner())) as SavedIndex | null;

export function daysLeft(): number {
  const index = storedIndex();
  return index ? daysLeftAt(Date.now(), index) : KEPT_DAYS;
}

/** Her saved modules on this device, by id. It is read without waiting, so the first frame knows them. */
export const savedModules = createStore<SavedIndex['modules']>({});

export const hasSavedModules = (): boolean => Object.keys(savedModules.get()).length > 0;

/** Removes everything once the time is up. */
export function readIndex(): void {
  if (daysLeft() <= 0) void forgetSaved();
  const modules = replaceEqualDeep(savedModules.get(), storedIndex()?.modules ?? {});
  if (modules !== savedModules.get()) savedModules.set(modules);
}

/** How far the running download has come, by its module's id. The index only follows file by file. */
export const downloadedBytes = createStore<Record<string, number>>({});

export function useSavedBytes(moduleId: number): number {
  const stored = useStore(savedModules)[moduleId]?.bytes ?? 0;
  return Math.max(stored, useStore(downloadedBytes)[moduleId] ?? 0);
}

export const percentOf = (bytes: number, { totalBytes }: SavedModule): number =>
  Math.min(100, Math.floor((bytes * 100) / (totalBytes || 1)));

/** Browsers offer both only over https. */
export const canSave = 'serviceWorker' in navigator && 'locks' in navigator;

/** Only the service worker answers the addresses of saved files. A page has none after a forced reload, for example. */
const canServeSaved = (): boolean => canSave && navigator.serviceWorker.controller !== null;

const usableModules = () => (canServeSaved() ? Object.entries(savedModules.get()) : []);

/** The id of the module in which the device has this lesson whole, or undefined. */
export function savedModuleOf(videoId: number): number | undefined {
  const [id] = usableModules().find(([, { lessons }]) => lessons.includes(videoId)) ?? [];
  return id ? Number(id) : undefined;
}

/** The address of the saved copy of a poster, cover, picture or material, or else the given one. */
export const savedAddress = <Address extends string | undefined>(address: Address): Address | string =>
  usableModules()
    .map(([, { addresses }]) => addresses[address ?? ''])
    .find(Boolean) ?? address;

readIndex();
sessionStore.subscribe(readIndex);
addEventListener('storage', ({ key }) => (key ?? SAVED_PREFIX).startsWith(SAVED_PREFIX) && readIndex());
