import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { API_BASE } from '../../../contracts/contract';
import { isOwnRoute } from '../../../contracts/paths';
import { DEFAULT_ACADEMY_NAME, type Site } from '../../../contracts/site';
import type { Config } from '../config';
import { found, refuse } from '../errors';
import { escapeHtml } from '../html';
import { packageRoot } from '../package-root';
import { contentSecurityDirectives, type ForeignOrigins } from './security-policy';

const WEB_ROOT = path.join(packageRoot, 'dist/web');
const NO_PAGE = new RegExp(`^(${API_BASE}|/assets)(/|$)`);

const readPage = () => readFile(path.join(WEB_ROOT, 'index.html'), 'utf8');

/** The page carries the academy's name and look, so that its first frame is already right. */
function withSite(page: string, site: Site): string {
  const data = JSON.stringify(site).replaceAll('<', '\\u003c');
  return page
    .replaceAll(DEFAULT_ACADEMY_NAME, () => escapeHtml(site.name))
    .replace('</head>', () => `<script type="application/json" id="site">${data}</script></head>`);
}

/** Serves the built web app: hashed assets for a year, and for every other address the page, never cached. */
export async function serveWebApp(
  app: FastifyInstance,
  config: Config,
  { foreignOrigins, site }: { foreignOrigins: () => Promise<ForeignOrigins>; site: () => Promise<Site> },
): Promise<void> {
  await app.register(fastifyStatic, {
    root: path.join(WEB_ROOT, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    index: false,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });

  app.get('/robots.txt', () => 'User-agent: *\nDisallow: /api/\n');

  // A tab that shows a bare video file asks for this.
  app.get('/favicon.ico', async (_request, reply) =>
    reply.redirect(found(/rel="icon" href="([^"]+)"/.exec(await readPage())?.[1])),
  );

  app.setNotFoundHandler(async (request, reply) => {
    const [pathname = ''] = request.url.split('?');
    if (NO_PAGE.test(pathname) || !['GET', 'HEAD'].includes(request.method)) throw refuse('not-found');

    // While the database is down, the page still loads and can say so.
    const foreign = await foreignOrigins().catch(() => ({ frames: [], streams: [] }));
    const known = await site().catch(() => undefined);
    const policy = Object.entries(contentSecurityDirectives(config, foreign))
      .map(([directive, sources]) => [directive, ...sources].join(' '))
      .join(';');
    return reply
      .code(isOwnRoute(pathname) || pathname.startsWith('/navigate/') ? 200 : 404)
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', 'content-security-policy': policy })
      .send(known ? withSite(await readPage(), known) : await readPage());
  });
}
