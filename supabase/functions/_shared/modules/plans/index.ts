export { agreeItems } from './agree-items.ts';
export { agreePrices, requirePrices } from './agree-prices.ts';
export { readCatalogue, type Catalogue } from './catalogue.ts';
export { planEndpoints as endpoints } from './endpoints.ts';
