import { t } from '@lingui/core/macro';
import { type ComponentChildren, isValidElement, type JSX, toChildArray } from 'preact';
import './rules-section.css';

interface RulesSectionProps {
  /** Refusals link to `#/rules/<game>/<id>`. */
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

const isOfKind = (child: unknown, kind: unknown): boolean => isValidElement(child) && child.type === kind;

/** A part of a rules page. Its rulings and house rules are folded away at its end. */
export function RulesSection({ id, title, children }: RulesSectionProps): JSX.Element {
  const parts = toChildArray(children);
  const folded = parts.filter((part) => isOfKind(part, Ruling) || isOfKind(part, HouseRule));
  const [rulings, houseRules] = [Ruling, HouseRule].map((kind) => folded.some((part) => isOfKind(part, kind)));
  const summary = rulings && houseRules ? t`Our rulings, and house rules` : rulings ? t`Our rulings` : t`House rules`;
  return (
    <section class="rules-section" data-section={id}>
      <h2 tabIndex={-1}>{title}</h2>
      {parts.filter((part) => !folded.includes(part))}
      {folded.length > 0 && <Folded summary={summary}>{folded}</Folded>}
    </section>
  );
}

export function Folded({
  summary,
  children,
}: {
  readonly summary: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="rules-folded">
      <summary>{summary}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function Marked({ mark, children }: { readonly mark: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="rules-marked">
      <strong>{mark}</strong> {children}
    </p>
  );
}

/** Our decision where the published rules are silent, marked so that nobody takes it for the publisher's. */
export function Ruling({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <Marked mark={t`Our ruling`}>{children}</Marked>;
}

export function HouseRule({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <Marked mark={t`House rule`}>{children}</Marked>;
}
