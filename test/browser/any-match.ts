// Tests of what every match shares play it as Scruples beside real cards, the game with the fewest taps.
import { expect } from '@playwright/test';

export const tile = (page, name) =>
  page.getByRole('list', { name: 'Cards left' }).getByRole('button', { name: new RegExp(`^${name},`) });

export async function ask(phone, name, outcome = 'Guessed wrong') {
  await phone.tap(tile(phone.page, name), outcome);
}

export async function expectHeading(page, name) {
  await expect(page.getByRole('heading', { level: 2, name, exact: true })).toBeVisible();
}

export const expectTurn = (page, name) => expectHeading(page, `${name} asks`);

export async function expectCards(page, name, cards) {
  await expect(tile(page, name)).toHaveAccessibleName(new RegExp(`, ${cards} cards?,`));
}
