export const LABELS = {
  villaName: 'Villa name',
  address: 'Parcel or street',
  estate: 'Estate',
  areaName: 'Area',
  pin: 'Map pin',
  directions: 'Directions',
  binLocation: 'Where the bins are',
  gateCode: 'Gate code',
  instructions: 'Special instructions',
};
