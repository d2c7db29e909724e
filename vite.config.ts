import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const inProject = (relative: string) => path.join(import.meta.dirname, relative);

/** Compresses each asset once, at the highest level, so that the server never has to. */
function precompress(): Plugin {
  return {
    name: 'precompress',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name));
      await Promise.all(
        files.map(async (name) => {
          const file = path.join(dir, name);
          const content = await readFile(file);
          await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
          await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}

export default defineConfig({
  root: inProject('src/web'),
  publicDir: false,
  plugins: [react(), tailwindcss(), precompress()],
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
      },
    },
    ssr: {
      build: {
        outDir: inProject('dist/server'),
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: { input: inProject('src/server/cli/wildheart.ts') },
      },
    },
  },
});
