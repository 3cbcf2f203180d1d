import * as v from 'valibot';

/**
 * As `v.variant`, but it remembers which schema each tag belongs to. Trying the schemas in turn for every line is
 * slow enough to delay the opening of a long match.
 */
export function tagged<const Key extends string, const Options extends v.VariantOptions<Key>>(
  key: Key,
  options: Options,
): v.LazySchema<Options[number] | v.VariantSchema<Key, Options, undefined>> {
  const any = v.variant(key, options);
  const known = new Map<unknown, Options[number]>();

  function learn(tag: unknown): Options[number] | undefined {
    const [option, rival] = options.filter((each) => !('entries' in each) || v.is(each.entries[key], tag));
    if (!option || rival) return undefined;
    known.set(tag, option);
    return option;
  }

  return v.lazy((input) => {
    const tag: unknown = input instanceof Object ? Reflect.get(input, key) : undefined;
    return known.get(tag) ?? learn(tag) ?? any;
  });
}
