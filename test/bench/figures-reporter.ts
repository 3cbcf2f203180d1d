const NUMBER = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

function row({ name, value, unit, atMost, atLeast }) {
  const amount = (number) => `${NUMBER.format(number)}${/^[×%]?$/.test(unit) ? '' : ' '}${unit}`;
  const target = atMost === undefined ? (atLeast === undefined ? '' : `≥ ${amount(atLeast)}`) : `≤ ${amount(atMost)}`;
  const missed = target && !(value <= (atMost ?? value) && value >= (atLeast ?? value));
  return `| ${name} | ${amount(value)} | ${target}${missed ? ' (missed)' : ''} |`;
}

/** Prints every reported figure as one Markdown table. */
export default class FiguresReporter {
  figures = [];

  onTestEnd(_test, result) {
    const reported = result.annotations.filter(({ type }) => type === 'figure');
    this.figures.push(...reported.map(({ description }) => JSON.parse(description)));
  }

  onEnd() {
    console.log(['', '| | Measured | Target |', '| --- | --- | --- |', ...this.figures.map(row), ''].join('\n'));
  }
}
