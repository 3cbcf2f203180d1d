import app from '../../vite.config.ts';

export default { ...app, test: { ...app.test, include: ['test/saves/freeze.ts'], testTimeout: 600_000 } };
