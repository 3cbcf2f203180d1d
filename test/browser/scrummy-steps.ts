/** A player as the receiver of a meld, in a row of buttons or at their chair. */
export const receiver = (name) => new RegExp(`^${name}[^,]* \\d+ →`);

export const keys = (...numbers) => numbers.map(String);

/** A player's row, or their chair. */
export const scoreOf = (page, name, points) =>
  page.getByRole('button', { name: `${name}, ${points} points`, exact: true });

export async function addPoints(phone, name, points) {
  await phone.tap(new RegExp(`^${name}[^,’]*, `), ...String(points), 'Add points');
}

export async function useLighterWay(phone) {
  await phone.tap('Menu', /^Die and scores only/);
}

/** It is there only while the hand holds a meld or a lay-off. */
export function findButton(page) {
  return page.getByRole('button', { name: 'Find', exact: true });
}
