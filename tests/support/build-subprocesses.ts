import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createBuilder } from 'vite';
import type { TestProject } from 'vitest/node';

/** Bundles every `*.subprocess.ts` once per run, as the build does. Node 20 cannot load TypeScript by itself. */
export default async function buildSubprocesses(project: TestProject) {
  if (!project.isRootProject()) return undefined;
  const { root } = project.config;
  // Within the project, where the bundles find its libraries and its version.
  const cache = path.join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outDir = mkdtempSync(path.join(cache, 'subprocesses-'));
  const rolldownOptions = {
    input: [path.join(import.meta.dirname, 'sample.subprocess.ts')],
    output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' },
  };
  const builder = await createBuilder({
    configFile: path.join(root, 'vite.config.ts'),
    logLevel: 'warn',
    environments: { subprocesses: { build: { outDir, rolldownOptions } } },
  });
  const build = async () => void (await builder.build(builder.environments.subprocesses));
  await build();
  project.onTestsRerun(build);
  project.provide('subprocessFolder', outDir);
  return () => rmSync(outDir, { recursive: true });
}
