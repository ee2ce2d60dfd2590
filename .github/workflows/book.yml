name: Book

# Never change this to pull_request_target: that would give a stranger's files the repository's secrets.
on: [push, pull_request]

permissions:
  contents: read

jobs:
  book:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          lfs: true
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: |
          pip install -c requirements.lock .
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Validate
        run: jorune validate --strict --format github
      - name: Show what has changed
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        # On a pull request HEAD is the merge, so its first parent is the base. Status 1 is for a
        # side with errors: the step above has judged this one, and it may be mending the base.
        run: |
          jorune diff HEAD^ --format markdown --pictures "$RUNNER_TEMP/changes" \
            >> "$GITHUB_STEP_SUMMARY" || [ $? = 1 ]
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        with:
          name: changed-entries
          path: ${{ runner.temp }}/changes
          if-no-files-found: ignore
      - name: Build
        # Whatever came in build/ with a contribution must not be uploaded.
        run: |
          rm -rf build
          jorune build --strict --format github
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/*.pdf
