name: terrac
description: Check a Wesnoth add-on's terrain, and draw the maps that a change alters.

inputs:
  addon:
    description: The add-on's folder, from the top of the workspace.
    default: .
  game:
    description: A release of Wesnoth, or the folder of its data. By default, the newest that apt offers.
    default: ''
  base:
    description: The commit to compare with.
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  check-options:
    description: More arguments for terrac check.
    default: ''
  picture-options:
    description: More options for loading the rules that the maps are drawn with.
    default: ''
  artifact:
    description: The name of the artifact that keeps the pictures and the findings.
    default: terrac
  terrac:
    description: The path of a terrac that is already built. By default, this version is built.
    default: ''

outputs:
  sarif:
    description: The path of the findings, as SARIF.
    value: ${{ steps.prepare.outputs.results }}/findings.sarif

runs:
  using: composite
  steps:
    - name: Check out the add-on, if no earlier step has
      if: hashFiles('**/*.cfg') == ''
      uses: actions/checkout@v4

    - name: Get terrac and the game's data
      id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/prepare"'
      env:
        GAME: ${{ inputs.game }}
        TERRAC: ${{ inputs.terrac }}

    - name: Check the terrain
      shell: bash
      run: python3 -B "$GITHUB_ACTION_PATH/action/check.py"
      env:
        TERRAC: ${{ steps.prepare.outputs.terrac }}
        GAME: ${{ steps.prepare.outputs.game }}
        RESULTS: ${{ steps.prepare.outputs.results }}
        ADDON: ${{ inputs.addon }}
        OPTIONS: ${{ inputs.check-options }}

    - name: Draw the changed maps
      if: ${{ !cancelled() && steps.prepare.outcome == 'success' }}
      shell: bash
      run: python3 -B "$GITHUB_ACTION_PATH/action/pictures.py"
      env:
        TERRAC: ${{ steps.prepare.outputs.terrac }}
        GAME: ${{ steps.prepare.outputs.game }}
        RESULTS: ${{ steps.prepare.outputs.results }}
        ADDON: ${{ inputs.addon }}
        OPTIONS: ${{ inputs.picture-options }}
        BASE: ${{ inputs.base }}

    - name: Keep the pictures and the findings
      if: ${{ !cancelled() && steps.prepare.outcome == 'success' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.prepare.outputs.results }}
        if-no-files-found: ignore
