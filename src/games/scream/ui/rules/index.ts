export { lesson } from './lesson';
export { Rules } from './Rules';
export { teachingCards } from './teaching-cards';
