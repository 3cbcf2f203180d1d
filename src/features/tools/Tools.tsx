import { t } from '@lingui/core/macro';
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
import { createToolState, ToolStateContext } from './tool-state';
import './tools.css';

/** One game's own tools. */
interface Toolbox {
  readonly name: string;
  readonly accent: Accent;
  readonly tools: readonly Tool[];
}

function gameToolboxes(): Toolbox[] {
  return GAMES.flatMap(({ id, name }) => {
    const screens = findScreens(id);
    return screens?.tools[0] ? [{ name, accent: screens.accent, tools: screens.tools }] : [];
  });
}

interface ToolsProps {
  /** The route after `#/tools`. */
  readonly path: readonly string[];
}

/** The Tools tab, with the state that its tools keep while people are on other pages. */
export function createToolsPage(): (props: ToolsProps) => JSX.Element {
  const state = createToolState();
  return ({ path }) => (
    <ToolStateContext.Provider value={state}>
      <Tools path={path} />
    </ToolStateContext.Provider>
  );
}

function Tools({ path: [id, ...rest] }: ToolsProps): JSX.Element {
  if (id === undefined) return <ToolList />;
  for (const { accent, tools } of [{ accent: 'gold', tools: GENERAL_TOOLS }, ...gameToolboxes()]) {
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
    <Screen title={t`Tools`}>
      <div class="tool-tiles">
        {GENERAL_TOOLS.map(({ id, name, blurb, Icon }) => (
          <a key={id} href={href('tools', id)}>
            <Icon size={34} aria-hidden />
            <span class="display">{name()}</span> <span class="small quiet">{blurb()}</span>
          </a>
        ))}
      </div>
      {gameToolboxes().map(({ name, accent, tools }) => (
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
