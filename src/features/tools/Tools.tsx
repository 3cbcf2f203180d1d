import type { ComponentChildren, JSX } from 'preact';
import type { Accent, Tool } from '../../game-kit/game-screens';
import { GAMES } from '../../games';
import { findScreens } from '../../games/screens';
import { useLoaded } from '../../ui/Lazy';
import { ListRow } from '../../ui/ListRow';
import { NotFound } from '../../ui/NotFound';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { GENERAL_TOOLS } from './general';
import './tools.css';

interface Toolbox {
  readonly name: string;
  readonly accent: Accent;
  readonly tools: readonly Tool[];
}

const GENERAL: Toolbox = { name: 'Any game', accent: 'gold', tools: GENERAL_TOOLS };

const OF_GAMES = GAMES.flatMap(({ id, name }): Toolbox[] => {
  const screens = findScreens(id);
  return screens?.tools[0] ? [{ name, accent: screens.accent, tools: screens.tools }] : [];
});

/** The Tools tab. `path` is the route after `#/tools`. */
export function Tools({ path: [id, ...rest] }: { readonly path: readonly string[] }): JSX.Element {
  if (id === undefined) return <ToolList />;
  for (const { accent, tools } of [GENERAL, ...OF_GAMES]) {
    const tool = tools.find((each) => each.id === id);
    if (!tool) continue;
    return (
      <div class="page" data-accent={accent}>
        <OpenTool tool={tool} path={rest} />
      </div>
    );
  }
  return <NotFound />;
}

function OpenTool({ tool, path }: { readonly tool: Tool; readonly path: readonly string[] }): ComponentChildren {
  const Loaded = useLoaded(() => tool.load(), tool);
  return Loaded && <Loaded path={path} />;
}

function ToolList(): JSX.Element {
  return (
    <Screen title="Tools">
      <div class="tool-tiles">
        {GENERAL.tools.map(({ id, name, blurb, Icon }) => (
          <a key={id} href={href('tools', id)}>
            <Icon size={34} aria-hidden />
            <span class="display">{name()}</span> <span class="small quiet">{blurb()}</span>
          </a>
        ))}
      </div>
      {OF_GAMES.map(({ name, accent, tools }) => (
        <section key={name} class="stack toolbox" data-accent={accent}>
          <h2>{name}</h2>
          {tools.map((tool) => (
            <ListRow
              key={tool.id}
              title={tool.name()}
              note={tool.blurb()}
              Icon={tool.Icon}
              href={href('tools', tool.id)}
            />
          ))}
        </section>
      ))}
    </Screen>
  );
}
