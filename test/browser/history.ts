import { expect } from './fixtures';
import { putRows } from './stored';

/** Opens History on the evening of 23 January 2026, with these rows stored. */
export async function openWith(phone, tables, route = '#/history') {
  await phone.page.clock.setFixedTime('2026-01-23T21:00:00Z');
  await phone.open(route);
  await putRows(phone, tables);
  await phone.reload();
}

export const winsChart = (page) => page.getByRole('slider', { name: /^Wins over/ });
export const expectWins = (page, wins) =>
  expect(winsChart(page)).toHaveAttribute('aria-valuetext', new RegExp(`: ${wins}$`));
export const lines = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
export const tile = (page, label) => page.getByRole('listitem').filter({ hasText: new RegExp(`^${label}`) });
