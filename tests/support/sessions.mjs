// Plays the calls that a Python session was given, and reports what the player would see.

import { readFileSync } from "node:fs";

const found = [];
for (const { source, script, save, game, isBrief, calls } of JSON.parse(readFileSync(0, "utf8"))) {
  const exports =
    "ENGINE, Session, Refused, readScript, readSave, saveText, ownDeals, standingDeals";
  const text = `${source}\nexport { ${exports} };`;
  const app = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const session = new app.Session(app.readScript(script), app.ENGINE, app.readSave(save, game));
  session.isBrief = isBrief;
  session.resume();
  const seen = (isRefused) => ({
    isRefused,
    kind: session.prompt.kind,
    tells: session.prompt.tells,
    fields: session.prompt.fields.map((x) => [x.key, x.question, x.last, x.offset]),
    finished: session.finished.splice(0).map((each) => each.lines),
    lines: session.lines(),
    deals: session.deals,
  });
  const screens = [seen(false)];
  for (const [name, ...args] of calls) {
    try {
      if (name === "roll") session.reply(session.rolled());
      else if (name !== "favors") session[name](...args);
      const deals = name === "favors" && [app.ownDeals(session, true), app.standingDeals(session)];
      screens.push(deals || seen(false));
    } catch (error) {
      if (!(error instanceof app.Refused)) throw error;
      screens.push(seen(true));
    }
  }
  found.push({ screens, lost: session.lost, save: app.saveText(session.record) });
}
process.stdout.write(JSON.stringify(found));
