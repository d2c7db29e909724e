import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createBuilder } from 'vite';
import { buildStamp, root, sourceFingerprint } from './checkout.js';

console.log('Building the academy …');
// Any other value would put React's development build into the bundle.
process.env.NODE_ENV = 'production';
const fingerprint = sourceFingerprint();
rmSync(buildStamp, { force: true });

const builder = await createBuilder({ configFile: path.join(root, 'vite.config.ts'), logLevel: 'warn' });
await builder.buildApp();

chmodSync(path.join(root, 'dist/server/wildheart.js'), 0o755);
writeFileSync(buildStamp, fingerprint);
