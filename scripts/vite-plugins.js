import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const BROTLI_CACHE = path.join(import.meta.dirname, '../node_modules/.cache/brotli');

/**
 * Brotli takes most of a build's time, so its results are kept for the files that a change leaves as they are.
 * @param {Buffer} content
 */
async function cachedBrotli(content) {
  const file = path.join(BROTLI_CACHE, createHash('sha256').update(content).digest('hex'));
  return readFile(file).catch(async () => {
    const compressed = await promisify(brotliCompress)(content);
    const unfinished = `${file}-${randomUUID()}`;
    await mkdir(BROTLI_CACHE, { recursive: true });
    await writeFile(unfinished, compressed);
    await rename(unfinished, file);
    return compressed;
  });
}

/**
 * Compresses each asset once, at the highest level, so that the server never has to.
 * @returns {import('vite').Plugin}
 */
export function precompress() {
  return {
    name: 'precompress',
    applyToEnvironment: ({ name }) => name === 'client',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.keys(bundle).filter((name) => /^assets\/.*\.(js|css|svg)$/.test(name));
      await Promise.all(
        files.map(async (name) => {
          const file = path.join(dir, name);
          const content = await readFile(file);
          await writeFile(`${file}.br`, await cachedBrotli(content));
          await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}

/**
 * The wanted chunks, and all that they import.
 * @template {{ fileName: string, imports: string[] }} Chunk
 * @param {Chunk[]} wanted
 * @param {Chunk[]} chunks
 */
function withImports(wanted, chunks) {
  const needed = new Set(wanted);
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return needed;
}

/**
 * Writes `preloads.json`: for each route, the scripts that its source files need beyond the first.
 * @param {Record<string, string[]>} sourcesByRoute
 * @returns {import('vite').Plugin}
 */
export function listPreloads(sourcesByRoute) {
  return {
    name: 'list-preloads',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const preloads = Object.entries(sourcesByRoute).map(([route, sources]) => {
        const needed = withImports(
          sources.map(
            (source) =>
              chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source))) ??
              this.error(`${source} is in no chunk`),
          ),
          chunks,
        );
        return [route, [...needed].filter(({ name }) => name !== 'entry').map(({ fileName }) => fileName)];
      });
      this.emitFile({ type: 'asset', fileName: 'preloads.json', source: JSON.stringify(Object.fromEntries(preloads)) });
    },
  };
}

/**
 * Names the release after its content, writes that name into the page, and lists the files that the service worker
 * keeps: all that can be reached without loading one of `notKept`.
 * @param {RegExp} notKept
 * @returns {import('vite').Plugin}
 */
export function listRelease(notKept) {
  return {
    name: 'list-release',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return this.error('The page is not built yet');
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const reached = new Set([...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry));
        for (const id of reached) {
          const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
          for (const next of importedIds) reached.add(next);
          for (const next of dynamicallyImportedIds) if (!notKept.test(next)) reached.add(next);
        }
        const kept = withImports(
          chunks.filter(({ facadeModuleId, moduleIds }) =>
            [facadeModuleId ?? '', ...moduleIds].some((id) => reached.has(id)),
          ),
          chunks,
        );
        const files = Object.values(bundle)
          .filter((file) => (file.type === 'chunk' ? kept.has(file) : file.fileName.startsWith('assets/')))
          .map(({ fileName }) => `/${fileName}`);

        const source = JSON.stringify(files.sort());
        const release = createHash('sha256').update(page.source).update(source).digest('hex').slice(0, 12);
        page.source = String(page.source).replace('<html ', `<html data-release="${release}" `);
        this.emitFile({ type: 'asset', fileName: `assets/release-${release}.json`, source });
      },
    },
  };
}

/**
 * Lets Chromium compile these chunks whole while they download, not function by function on the main thread.
 * The hint counts only in a file's first line.
 * @param {string[]} names
 * @returns {import('vite').Plugin}
 */
export function compileEagerly(names) {
  return {
    name: 'compile-eagerly',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && names.includes(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
