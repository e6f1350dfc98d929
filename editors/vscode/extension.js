// Starts `terrac lsp` for WML files, and again whenever its settings change.
/* eslint-env node */
'use strict';
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

/** @type {InstanceType<typeof LanguageClient> | undefined} */
let client;

/** @returns {Promise<void>} */
async function stop() {
  const old = client;
  client = undefined;
  if (old?.isRunning()) await old.stop();
}

/** @returns {Promise<void>} */
async function restart() {
  await stop();
  const settings = vscode.workspace.getConfiguration('terrac');
  const command = settings.get('path', 'terrac');
  client = new LanguageClient('terrac', { command, args: ['lsp', ...settings.get('arguments', [])] }, {
    documentSelector: [{ scheme: 'file', language: 'wml' }],
    initializationOptions: { inlinePictures: true },
  });
  try {
    await client.start();
  } catch (cause) {
    vscode.window.showErrorMessage(`Cannot run ${command}; check the setting terrac.path. ${cause}`);
  }
}

/**
 * @param {import('vscode').ExtensionContext} context
 * @returns {Promise<void>}
 */
function activate(context) {
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration('terrac')) restart();
  }));
  return restart();
}

module.exports = { activate, deactivate: stop };
