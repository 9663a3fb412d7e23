import { readFileSync } from 'node:fs';
import { inProject } from '../../local/project.ts';

const source = (path: string) => readFileSync(inProject(`web/src/${path}`), 'utf8');

/** The `path` of each `<Route>` in a file, blank for an index. A redirect is no page. */
function pathsIn(text: string) {
  const routes = text.split(/<Route\b/).slice(1);
  return routes
    .filter((route) => !/^[^<]*<Navigate\b/.test(route))
    .flatMap((route) => {
      const [found, path = ''] = /^[^<]*?(?:\bpath="([^"]*)"|\bindex\b)/.exec(route) ?? [];
      return found ? [path] : [];
    });
}

/** Every page that the router knows, by area, as a pattern such as `/admin/accounts/:id`. */
export function routerPages(): Record<string, string[]> {
  const areas = [...source('app/router.tsx').matchAll(/import\('@\/(pages\/(\w+)\/.+?)'\)/g)];
  return Object.fromEntries(
    areas.map(([, file, area]) => {
      const prefix = area === 'public' ? '' : `/${area}`;
      const pages = pathsIn(source(file)).map((path) => (path ? `${prefix}/${path}` : prefix));
      return [area, pages.map((page) => page || '/')];
    }),
  );
}
