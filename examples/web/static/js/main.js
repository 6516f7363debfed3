import { find } from "./dom.js";
import { forgetTyping, pressKey } from "./keys.js";
import { showLabel, switchLanguage, translatePage } from "./language.js";
import { judgeClick } from "./presses.js";

/** The games are imported here, so that a page that was never built can still say so. */
async function openSessions() {
  const { default: loadWebAssembly } = await import("../pkg/tally_games_web.js");
  await loadWebAssembly();
  const [{ CountingSession }, { TwentyOneSession }, { OpenTableSession }] = await Promise.all([
    import("./counting.js"),
    import("./twenty-one.js"),
    import("./open-table.js"),
  ]);
  return [new CountingSession(), new TwentyOneSession(), new OpenTableSession()];
}

/**
 * Shows the tab that the address names, or else the first.
 * @param {Awaited<ReturnType<typeof openSessions>>} sessions
 */
function drawPage(sessions) {
  const current = sessions.find((session) => location.hash === `#${session.name}`) ?? sessions[0];
  for (const session of sessions) {
    const link = find(document, `nav [href="#${session.name}"]`, HTMLElement);
    link.ariaCurrent = String(session === current);
    session.section.hidden = session !== current;
    session.redraw();
  }
}

async function main() {
  translatePage();
  try {
    const sessions = await openSessions();
    find(document, "#language", HTMLElement).addEventListener("click", () => {
      switchLanguage();
      drawPage(sessions);
    });
    addEventListener("hashchange", () => drawPage(sessions));
    /** @param {string} move */
    const play = (move) => sessions.find(({ section }) => !section.hidden)?.play(move);
    addEventListener("keydown", (event) => pressKey(event, play), { capture: true });
    addEventListener("click", judgeClick, { capture: true });
    addEventListener("pointerdown", forgetTyping);
    drawPage(sessions);
  } catch (error) {
    showLabel(find(document, "#notice", HTMLElement), "notLoaded");
    throw error;
  } finally {
    find(document, "#loading", HTMLElement).remove();
  }
}

main();
