import { signal } from '@preact/signals';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { announceArrivals } from '../../src/features/groups/arrivals/announce';
import { createNotifier } from '../../src/ui/notifier';

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function phoneAt(...route) {
  const services = { ...createNotifier(), route: signal(route), go: vi.fn() };
  const arrivals = signal([]);
  const groups = { rows: signal([{ id: 'g', name: 'Friday Club' }]) };
  onTestFinished(announceArrivals({ groups }, { arrivals }, services));
  return {
    ...services,
    arrive(arrival) {
      arrivals.value = [
        ...arrivals.value,
        { group: 'g', from: 'Ben', added: [], edited: [], removed: [], nights: [], ...arrival },
      ];
    },
    told(after = 1000) {
      vi.advanceTimersByTime(after);
      return services.shownToast.value?.text;
    },
  };
}

test('what arrives is told once', () => {
  const phone = phoneAt('history');
  phone.arrive({ added: ['a', 'b', 'c'], nights: ['2026-12-11', '2026-12-18'], removed: ['d'] });
  expect(phone.told()).toBe('From Ben’s phone · 3 new matches from 2 nights · 1 match removed');
  expect(phone.told(15_000)).toBeUndefined();
});

test('it waits for a match to be left, on a guest’s phone too, and is then told together', () => {
  const phone = phoneAt('join', 'K7QM2X');
  phone.matchScreens.value = 1;
  phone.arrive({ added: ['a'], nights: ['2026-12-18'] });
  phone.arrive({ from: 'Cleo', edited: ['b'] });
  expect(phone.told()).toBeUndefined();
  phone.matchScreens.value = 0;
  expect(phone.told()).toBe('From other phones · 1 new match · 1 match changed');
});

test('it does not take the place of an Undo', () => {
  const phone = phoneAt('history');
  phone.toast('Match deleted', { label: 'Undo', run: vi.fn() });
  phone.arrive({ editedRows: 1 });
  expect(phone.told()).toBe('Match deleted');
  expect(phone.told(10_000)).toBe('From Ben’s phone · Names or notes changed');
});
