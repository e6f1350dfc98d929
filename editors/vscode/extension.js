// Starts `terrac lsp` for WML files, and again whenever its settings change.
/* eslint-env node */
'use strict';
const { spawnSync } = require('child_process');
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
  if (spawnSync(command, ['--version']).error) {
    vscode.window.showErrorMessage(`Cannot run ${command}. Name it in the setting terrac.path.`);
    return;
  }
  const args = ['lsp', ...settings.get('arguments', [])];
  client = new LanguageClient('terrac', { command, args }, {
    documentSelector: [{ scheme: 'file', language: 'wml' }],
    initializationOptions: { inlinePictures: true },
  });
  await client.start();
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
