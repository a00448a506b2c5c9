# Builds the dictionary and publishes it on GitHub Pages at every push to main.
# Once, in the repository's settings:
#   - under Pages, choose "GitHub Actions" as the source;
#   - under Actions variables, set SLOVNIK_SOURCE to where pip gets slovnik, such as git+https://HOST/OWNER/slovnik
name: Publish the dictionary

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          # The head of the branch, which includes the published_urls.tsv that the previous run committed.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - name: Install slovnik
        env:
          SLOVNIK_SOURCE: ${{ vars.SLOVNIK_SOURCE }}
        run: |
          python -m pip install "${SLOVNIK_SOURCE:?Set the repository variable SLOVNIK_SOURCE}"
          slovnik install-gensim
      - uses: actions/cache@v6
        with:
          path: .slovnik
          # A cache entry is immutable, so each run saves a new one and restores the latest.
          key: slovnik-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: slovnik-
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: slovnik build --out site --url "$SITE_URL"
      - name: Commit the record of published URLs
        run: |
          git add published_urls.tsv
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "github-actions[bot]@users.noreply.github.com"
            git commit -m "Record the published URLs"
            # The branch may have advanced during the build.
            git pull --rebase
            git push
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # Otherwise .well-known/ is omitted.
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
