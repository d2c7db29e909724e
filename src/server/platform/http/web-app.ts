import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { API_BASE } from '../../../contracts/contract';
import { isOwnRoute } from '../../../common/paths';
import { viewedIdIn } from '../../../common/view-path';
import type { Config } from '../config';
import { found, refuse } from '../errors';
import { readBuilt, renderPage, WEB_ROOT, type PageData } from './app-page';
import { contentSecurityDirectives, type ForeignOrigins } from './security-policy';

const NO_PAGE = new RegExp(`^(${API_BASE}|/assets)(/|$)`);

/** Headers that only matter on a page. On each script they would add half a kilobyte. */
const PAGE_HEADERS = [
  'content-security-policy',
  'x-frame-options',
  'x-dns-prefetch-control',
  'x-download-options',
  'x-permitted-cross-domain-policies',
  'x-xss-protection',
];

async function serveAssets(assets: FastifyInstance): Promise<void> {
  assets.addHook('onSend', async (request, reply) => {
    if (request.url.endsWith('.js')) for (const name of PAGE_HEADERS) reply.raw.removeHeader(name);
  });
  await assets.register(fastifyStatic, {
    root: path.join(WEB_ROOT, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    index: false,
    immutable: true,
    // A file with a hash in its name never changes, so it needs no ETag or date.
    etag: false,
    lastModified: false,
    maxAge: '1y',
    suppressWarning: true,
  });
}

interface PageSources {
  foreignOrigins: () => Promise<ForeignOrigins>;
  site: () => Promise<PageData>;
  /** The name in the built `index.html`, which is replaced by the site's own. */
  defaultName: string;
}

/**
 * Serves the built web app. Hashed assets are cached for a year. Every other address gets the page, which is always
 * revalidated.
 */
export async function serveWebApp(
  app: FastifyInstance,
  config: Config,
  { foreignOrigins, site, defaultName }: PageSources,
): Promise<void> {
  await app.register(serveAssets);

  // Google Calendar obeys this file when it fetches a feed.
  app.get('/robots.txt', () => 'User-agent: *\nAllow: /api/calendars/\nDisallow: /api/\n');

  app.get('/service-worker.js', async (_request, reply) =>
    reply
      .type('text/javascript')
      .header('cache-control', 'no-cache')
      .send(await readBuilt('service-worker.js')),
  );

  // A tab that shows a bare video file asks for this.
  app.get('/favicon.ico', async (_request, reply) =>
    reply.redirect(found(/rel="icon" href="([^"]+)"/.exec(await readBuilt('index.html'))?.[1])),
  );

  app.setNotFoundHandler(async (request, reply) => {
    const [pathname = ''] = request.url.split('?');
    if (NO_PAGE.test(pathname) || !['GET', 'HEAD'].includes(request.method)) throw refuse('not-found');

    // While the database is down, the page still loads and can say so. The service worker must not keep that one.
    const foreign = await foreignOrigins().catch(() => undefined);
    const known = await site().catch(() => undefined);
    const policy = Object.entries(contentSecurityDirectives(config, foreign ?? { frames: [], streams: [] }))
      .map(([directive, sources]) => [directive, ...sources].join(' '))
      .join(';');
    return reply
      .code(isOwnRoute(pathname) || pathname.startsWith('/navigate/') || viewedIdIn(pathname) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': foreign && known ? 'no-cache' : 'no-store', 'content-security-policy': policy })
      .send(await renderPage(pathname, known, defaultName));
  });
}
