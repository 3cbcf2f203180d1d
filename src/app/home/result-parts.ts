// What Home says about finished matches.
export { BackupReminder } from '../../features/data/home/BackupReminder';
export { Tonight } from '../../features/history/home/Tonight';
