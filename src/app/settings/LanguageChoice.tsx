import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allLanguages, catalogueUrl, closestLanguage, withoutRegion } from '../../platform/languages';
import { keepLanguage } from '../../platform/offline-languages';
import { languageInUse } from '../../ui/language';
import { Select } from '../../ui/Select';
import { useServices, useStore } from '../../ui/services';
import { alphabetical } from '../../ui/words';

/** A language's name in that language, with its region only where two share a name. */
function ownName(language: string): string {
  const alike = allLanguages().filter((other) => withoutRegion(other) === withoutRegion(language));
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const name = names.of(alike.length > 1 ? language : withoutRegion(language)) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/** On plain http nothing is kept for offline use, so it is enough that the language can be had now. */
async function download(language: string): Promise<void> {
  if (navigator.serviceWorker?.controller) await keepLanguage(language);
  else await (await fetch(catalogueUrl(language, 'shell'))).json();
}

/** The page starts again in the new language, once that is on the phone and every match is saved. */
export function LanguageChoice(): JSX.Element {
  const { settings, pendingUpdate } = useServices();
  const store = useStore();
  const [loading, setLoading] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function change(chosen: string): Promise<string | null> {
    const wanted = closestLanguage([chosen, ...navigator.languages]);
    const language = ownName(wanted);
    if (wanted === languageInUse()) {
      settings.language.value = chosen;
      return null;
    }
    try {
      await download(wanted);
    } catch {
      return pendingUpdate.peek() && navigator.onLine
        ? t`Tap Update on Home first. Then ${language} can be downloaded.`
        : t`${language} is not on this phone yet. Go online once to download it.`;
    }
    await store.flush();
    if (!store.allSaved.peek())
      return t`The language cannot change while this phone is not saving: your match would be lost.`;
    settings.language.value = chosen;
    location.reload();
    return null;
  }

  async function choose(chosen: string): Promise<void> {
    setLoading(chosen);
    setRefusal(await change(chosen));
    setLoading(null);
  }

  const languages = allLanguages().map((value) => ({ value, label: ownName(value) }));
  return (
    <div>
      <Select
        label={t`Language`}
        choices={[
          { value: '', label: t`As on this phone` },
          ...languages.sort((one, other) => alphabetical(one.label, other.label)),
        ]}
        isChosen={(value) => value === (loading ?? settings.language.value)}
        onChange={(chosen) => void choose(chosen)}
      />
      {refusal && (
        <p class="field-note field-error" role="alert">
          {refusal}
        </p>
      )}
      <p class="field-note">{t`The translations are model-written. No native speaker has checked them.`}</p>
    </div>
  );
}
