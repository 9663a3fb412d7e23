import type { Rolldown } from 'vite';

const HOME_PAGE = /[\\/](home-page|start)\.tsx$/;
const SMALL_MODULES = /[\\/](web[\\/]src|_shared|lucide-react)[\\/]/;

function servesHome(
  id: string,
  graph: Rolldown.ChunkingContext,
  seen = new Set<string>(),
): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return HOME_PAGE.test(id) || importers.some((importer) => servesHome(importer, graph, seen));
}

export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The entry has a chunk of its own, so that the first paint does not wait for the shared code
  // below.
  { name: 'entry', tags: ['$initial'] },
  // The code that the home page shares with other pages. Split by who imports what, it would be a
  // dozen files of a few hundred bytes, and each request costs a slow phone more than its bytes do.
  {
    name: (id, graph) => (servesHome(id, graph) ? 'core' : null),
    debugName: 'core',
    test: SMALL_MODULES,
    minShareCount: 2,
  },
];
