import { find } from "./dom.js";
import { forgetTyping, pressShortcut } from "./keys.js";
import { show, switchLanguage, translatePage } from "./language.js";

async function openGames() {
  // Imported here, so that a page that was never built can still say so.
  await (await import("../pkg/tally_games_web.js")).default();
  const [{ openCounting }, { openTwentyOne }, { openTable }] = await Promise.all([
    import("./counting.js"),
    import("./twenty-one.js"),
    import("./open-table.js"),
  ]);
  return [openCounting(), openTwentyOne(), openTable()];
}

translatePage();
const sessions = await openGames()
  .catch((error) => {
    show(find(document, "#notice", HTMLElement), "notLoaded");
    throw error;
  })
  .finally(() => find(document, "#loading", HTMLElement).remove());

function draw() {
  const current = sessions.find((session) => location.hash === `#${session.name}`) ?? sessions[0];
  translatePage();
  for (const session of sessions) {
    session.section.hidden = session !== current;
    find(document, `nav [href="#${session.name}"]`, HTMLElement).ariaCurrent = String(session === current);
    session.redraw();
  }
}

find(document, "#language", HTMLElement).addEventListener("click", () => {
  switchLanguage();
  draw();
});
addEventListener("hashchange", draw);
addEventListener("keydown", pressShortcut);
addEventListener("pointerdown", forgetTyping);
draw();
