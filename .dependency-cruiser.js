const shared = 'supabase/functions/_shared';
const web = 'web/src';

/** Each layer may import only those after it. */
function oneWay(name, layers) {
  return layers.slice(1).map((layer, index) => ({
    name,
    severity: 'error',
    from: { path: `^${layer}/` },
    to: { path: layers.slice(0, index + 1).map((above) => `^${above}/`) },
  }));
}

const never = (name, from, to) => ({ name, severity: 'error', from, to });
const notATest = '\\.test\\.tsx?$|/tests/';
const modules = `${shared}/modules`;
const insideAModule = `^${modules}/[^/]+/`;
const publicFile = `^${modules}/[^/]+/index\\.ts$`;
const core = [`${shared}/contract`, `${shared}/domain`];

export default {
  forbidden: [
    ...oneWay('web-layers', [
      `${web}/app`,
      `${web}/pages`,
      `${web}/features`,
      `${web}/(ui|lib)`,
      ...core,
    ]),
    ...oneWay('function-layers', [
      'supabase/functions/(api|jobs|stripe-webhook)',
      modules,
      `${shared}/platform`,
      ...core,
    ]),
    never(
      'features-stand-apart',
      { path: `^${web}/features/([^/]+)/` },
      { path: `^${web}/features/`, pathNot: `^${web}/features/$1/` },
    ),
    never(
      'modules-meet-at-their-public-file',
      { path: `^${modules}/([^/]+)/` },
      { path: insideAModule, pathNot: [`^${modules}/$1/`, publicFile] },
    ),
    never(
      'a-module-is-entered-by-its-public-file',
      { pathNot: insideAModule },
      { path: insideAModule, pathNot: publicFile },
    ),
    // A public file reaches all of its module, so a cycle between two modules passes through one.
    // Unlike 'no-cycles', this counts imports of types.
    never(
      'no-cycles-between-modules',
      { path: insideAModule },
      { path: publicFile, circular: true },
    ),
    never(
      'pages-know-only-the-contract',
      { path: `^${web}/` },
      { path: '^supabase/', pathNot: core.map((layer) => `^${layer}/`) },
    ),
    never(
      'nothing-local-is-deployed',
      { path: '^(web|supabase)/', pathNot: notATest },
      { path: '^(bin|local|scripts|tests)/' },
    ),
    never('functions-know-no-pages', { path: '^supabase/' }, { path: '^web/' }),
    never('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    never('every-import-resolves', {}, { couldNotResolve: true }),
    never('packages-are-declared', {}, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    never(
      'the-stack-needs-no-development-package',
      { path: '^(bin|local|supabase|web)/', pathNot: notATest },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    webpackConfig: { fileName: 'scripts/import-aliases.js' },
    preserveSymlinks: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
