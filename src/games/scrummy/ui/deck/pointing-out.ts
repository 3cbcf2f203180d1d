import { useServices } from '../../../../ui/services';

/** Whether this phone points out the melds and lay-offs in a hand, and a way to change that. */
export function usePointingOut(): readonly [on: boolean, setOn: (on: boolean) => void] {
  const setting = useServices().settings.toggle('scrummy-hints');
  return [
    setting.value === 'on',
    (on) => {
      setting.value = on ? 'on' : 'off';
    },
  ];
}
