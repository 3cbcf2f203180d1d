import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import './rules-section.css';

interface RulesSectionProps {
  /** Refusals link to `#/rules/<game>/<id>`. */
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

export function RulesSection({ id, title, children }: RulesSectionProps): JSX.Element {
  return (
    <section class="rules-section" data-section={id}>
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </section>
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
