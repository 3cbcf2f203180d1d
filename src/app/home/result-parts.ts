// What Home says about finished matches.
export { BackupReminder } from '../../features/data/home/BackupReminder';
export { TonightLink } from '../../features/tonight/home/TonightLink';
