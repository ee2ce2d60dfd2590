name: Book

# Never change this to pull_request_target: that would give a stranger's files the repository's secrets.
on: [push, pull_request]

permissions:
  contents: read

env:
  # Where jorune is installed from: git+https://ADDRESS@COMMIT. To upgrade, change the commit.
  JORUNE_SOURCE: ""
  # The version that this jorune needs for the phone's page. The build says if it needs another.
  PYODIDE_VERSION: ""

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
        # That commit's lock file gives the version of every package that jorune needs.
        run: |
          if [ -z "$JORUNE_SOURCE" ]; then
            echo "::error::Fill in JORUNE_SOURCE in .github/workflows/book.yml, as its comment says."
            exit 1
          fi
          source=${JORUNE_SOURCE#git+} copy=$RUNNER_TEMP/jorune
          git clone --quiet --no-checkout "${source%@*}" "$copy"
          git -C "$copy" checkout --quiet "${source##*@}"
          pip install --constraint "$copy/requirements.lock" "$copy"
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
        # Whatever came in build/ with a contribution must not be published.
        run: |
          rm -rf build
          npm install --no-save --ignore-scripts --prefix "$RUNNER_TEMP" "pyodide@$PYODIDE_VERSION"
          jorune build --format github --pyodide "$RUNNER_TEMP/node_modules/pyodide"
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/*.pdf
      - uses: actions/upload-pages-artifact@v5
        if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
        with:
          path: build/site

  # The site is published only once the source of Pages is set to GitHub Actions.
  ask-pages:
    if: github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      source: ${{ steps.ask.outputs.source }}
    steps:
      - id: ask
        env:
          GH_TOKEN: ${{ github.token }}
        # Only "not found" means that Pages is off.
        run: |
          if source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>&1); then
            echo "source=$source" >> "$GITHUB_OUTPUT"
          elif [[ $source == *"HTTP 404"* ]]; then
            echo "source=none" >> "$GITHUB_OUTPUT"
          else
            echo "$source"
            echo "::error::GitHub did not say whether Pages is on, so the site is not published. Run this job again."
            exit 1
          fi

  pages:
    needs: [book, ask-pages]
    if: needs.ask-pages.outputs.source == 'workflow'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: book
    if: github.event_name == 'push' && github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: pdfs
          path: pdfs
      - name: Attach the PDFs to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # Given the files, `create` keeps the release as a draft until it has them all.
        run: |
          if ! gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release create "$GITHUB_REF_NAME" pdfs/*.pdf --verify-tag --generate-notes
          elif ! gh release upload "$GITHUB_REF_NAME" pdfs/*.pdf --clobber; then
            echo "::error::This release was there already, and would not take the PDFs. If releases are immutable here, push a new tag and let this job make its release."
            exit 1
          fi
