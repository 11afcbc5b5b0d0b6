// Starts `botbook lsp` for rule files and the YAML files beside them.
const { existsSync } = require("node:fs");
const { join } = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const IN_VENV = process.platform === "win32" ? ".venv/Scripts/botbook.exe" : ".venv/bin/botbook";
const documentSelector = [
  { scheme: "file", language: "botbook" },
  { scheme: "file", pattern: "**/handbook/*/*.yaml" },
];

/** @type {LanguageClient | undefined} */
let client;

/** @returns {string} */
function command() {
  const folders = vscode.workspace.workspaceFolders ?? [];
  const own = folders.map((folder) => join(folder.uri.fsPath, IN_VENV)).find(existsSync);
  return vscode.workspace.getConfiguration("botbook").get("path") || own || "botbook";
}

async function deactivate() {
  if (client?.isRunning()) await client.dispose();
}

async function restart() {
  await deactivate();
  const server = { command: command(), args: ["lsp"] };
  client = new LanguageClient("botbook", "botbook", server, { documentSelector });
  try {
    await client.start();
  } catch {
    const message = `\`${server.command} lsp\` did not start. Install botbook, or say where it is.`;
    if (await vscode.window.showErrorMessage(message, "Set botbook.path")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "botbook.path");
    }
  }
}

/** @param {vscode.ExtensionContext} context */
function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("botbook.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("botbook.path")) restart();
    }),
  );
  restart();
}

module.exports = { activate, deactivate };
