/** Gives the page a voice of its own that only keeps what it is told, and switches spoken calls on. */
export async function listenToCalls(page) {
  await page.addInitScript(() => {
    localStorage.setItem('tableside.spoken-calls', 'on');
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
  });
  return () => page.evaluate(() => window.spoken);
}
