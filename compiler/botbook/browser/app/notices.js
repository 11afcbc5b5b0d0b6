// What the app says when a game is at risk, and the ways out that it offers.

import { button, el } from "./dom.js";

/** @import { GameRecord } from "../play/state.js" */
/** @import { App } from "./app.js" */
/** @import { Content } from "./dom.js" */
/** @import { Screen } from "./table.js" */

const TROUBLES = {
  blocked: "This browser will not let the game be saved.",
  full: "The browser's storage is full, so the game is not being saved.",
};

/** @param {App} app @param {GameRecord} [record] */
function downloadButton(app, record) {
  return button("download", "Download the game", () => app.download(record), ".wide");
}

/** @param {Content[]} content */
function notice(...content) {
  return el("div.warning", { role: "alert" }, content);
}

/** @param {App} app */
export function notices(app) {
  const { store, message } = app;
  const advice = " It goes on in this tab: download it before you close that.";
  const damaged =
    "The game kept in this browser is damaged, or needs a newer app. It is untouched.";
  const isOffered =
    app.isPlaying && app.isOutdated && (app.panel === "More" || !app.hasSeenErratum);
  const later = () => {
    app.hasSeenErratum = true;
    app.draw();
  };
  return [
    message && notice(message),
    store.trouble &&
      !app.tried &&
      notice(TROUBLES[store.trouble] + advice, store.saved && downloadButton(app)),
    store.isDamaged && !app.tried && notice(damaged, downloadButton(app)),
    isOffered &&
      notice(
        "The rules have changed. This game keeps those that it began with until you say otherwise.",
        button(
          "update",
          "Use the new rules from this step on",
          () => app.reload("#update"),
          ".wide",
        ),
        !app.hasSeenErratum && button("later", "Not now", later, ".wide"),
      ),
  ];
}

/** @param {App} app @returns {Screen} */
export function overtakenScreen(app) {
  const follow = () => {
    app.store.load();
    app.route();
  };
  const words =
    "The game has gone on in another tab. This one has stopped, so as not to overwrite it.";
  return {
    title: "Open in another tab",
    content: [
      el("p", { role: "alert" }, words),
      app.store.trouble && el("p", null, "This tab has moves that were not saved."),
    ],
    actions: button("follow", "Go on here, from where that tab is", follow, ".main"),
  };
}

/** @param {App} app @param {() => void} start @returns {Screen} */
export function replacingScreen(app, start) {
  return {
    title: "Replace your game?",
    content: [
      el("p", null, "This browser keeps one game. To keep the one it has, download it first."),
      downloadButton(app),
    ],
    actions: [
      button("cancel", "Cancel", () => app.leave()),
      button("replace", "Replace it", start, ".main"),
    ],
  };
}

/** @param {App} app @param {GameRecord} record @param {() => void} update @param {boolean} canKeep @returns {Screen} */
export function erratumScreen(app, record, update, canKeep) {
  const words =
    "The rules have changed since this game was saved. With the new ones, the past stays as it was played, and they apply from this step on.";
  return {
    title: "The rules have changed",
    content: [el("p", { role: "alert" }, words), downloadButton(app, record)],
    actions: [
      canKeep
        ? button("keep", "Keep the old rules", () => app.reload("#game"))
        : button("cancel", "Not now", () => app.leave()),
      button("update", "Use the new rules", update, ".main"),
    ],
  };
}
