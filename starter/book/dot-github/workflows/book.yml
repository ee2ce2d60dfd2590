name: Book

# Never change this to pull_request_target: that would give a stranger's files the repository's secrets.
on: [push, pull_request]

permissions:
  contents: read

env:
  # Where jorune is installed from: git+ and then the https address of its repository.
  JORUNE_SOURCE: ""

jobs:
  book:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install
        run: |
          if [ -z "$JORUNE_SOURCE" ]; then
            echo "::error::Fill in JORUNE_SOURCE in .github/workflows/book.yml."
            exit 1
          fi
          pip install "$JORUNE_SOURCE"
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Validate
        run: jorune validate --strict --format github
      - name: Show each changed creature and its odds
        if: github.event_name == 'pull_request'
        run: |
          touch "$GITHUB_STEP_SUMMARY"
          # On a pull request HEAD is the merge, so its first parent is the base.
          git diff -z --name-only --diff-filter=d HEAD^ HEAD -- \
            ':(icase)creatures/*.yaml' ':(icase)creatures/*.yml' |
            while IFS= read -r -d '' file; do
              entry=$(jorune show --format markdown "./$file")
              # GitHub drops a summary that is over 1 MiB.
              if [ "$(printf %s "$entry" | cat - "$GITHUB_STEP_SUMMARY" | wc -c)" -lt 1000000 ]; then
                printf '%s\n\n' "$entry" >> "$GITHUB_STEP_SUMMARY"
              else
                echo "A changed creature is left out of the summary, which is full."
              fi
            done
      - name: Build
        run: jorune build
      - uses: actions/upload-artifact@v6
        with:
          name: pdfs
          path: build/*.pdf
