export { createStaff, type NewStaff } from './create-staff.ts';
export { staffEndpoints as endpoints } from './endpoints.ts';
