import { readdirSync } from 'node:fs';
import path from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { slimContracts } from './scripts/slim-contracts.js';
import { slimRouter } from './scripts/slim-router.js';
import { compileEagerly, listPreloads, listRelease, precompress } from './scripts/vite-plugins.js';
import { chunkGroups, eagerChunks, notKept, preloadedSources } from './scripts/web-chunks.js';

const inProject = (relative: string) => path.join(import.meta.dirname, relative);

// As hundreds of small files, most of them unused, these cost memory and start-up time.
const bundledLibraries = ['zod', 'kysely', 'jose', 'luxon', 'otpauth', '@noble/hashes'];

const subprocessFiles = readdirSync(inProject('src/server'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.subprocess.ts'))
  .map((file) => inProject(`src/server/${file}`));

export default defineConfig({
  root: inProject('src/web'),
  publicDir: false,
  plugins: [
    react(),
    tailwindcss(),
    slimContracts(),
    slimRouter(),
    listPreloads(preloadedSources),
    compileEagerly(eagerChunks),
    listRelease(notKept),
    precompress(),
  ],
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
  builder: {},
  environments: {
    client: {
      // Nothing is inlined, because the content security policy takes fonts only from our own files.
      build: {
        outDir: inProject('dist/web'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        chunkSizeWarningLimit: 700,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          treeshake: { manualPureFunctions: ['defineCall', 'defineRaw', 'writtenSeparately'] },
          output: { codeSplitting: { groups: chunkGroups } },
        },
      },
    },
    serviceWorker: {
      consumer: 'client',
      build: {
        outDir: inProject('dist/web'),
        emptyOutDir: false,
        rolldownOptions: {
          input: inProject('src/web/service-worker/service-worker.ts'),
          output: { entryFileNames: '[name].js', format: 'iife' },
        },
      },
    },
    ssr: {
      resolve: { noExternal: bundledLibraries },
      build: {
        outDir: inProject('dist/server'),
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: { input: inProject('src/server/cli/wildheart.ts') },
      },
    },
    subprocesses: {
      consumer: 'server',
      resolve: { noExternal: bundledLibraries },
      build: {
        outDir: inProject('dist/server/subprocesses'),
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: { input: subprocessFiles, preserveEntrySignatures: 'strict' },
      },
    },
  },
});
