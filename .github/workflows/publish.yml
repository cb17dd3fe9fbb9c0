# Runs the tests. If they pass, it publishes the site from main, and a release with the built files from each version tag.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # With CI empty, a test is skipped if this runner lacks its browser or site generator. .ci/run installs them all.
      - run: CI='' npm test -- --forbid-only --retries=1

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build the site and the files to attach
        run: |
          mkdir site files
          npm pack --pack-destination files
          npm run build
          cp -r index.html dist LICENSE site
          cp dist/backtrack-viz.{js,mjs,html} dist/THIRD-PARTY-NOTICES.txt files
          (cd site && zip -qr ../files/backtrack-viz-site.zip . -x "dist/cpp/*")
          (cd dist && zip -qr ../files/backtrack-viz-cpp.zip cpp)
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: files
          path: files

  pages:
    if: github.ref_type == 'branch'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: files
          path: files
      # An immutable release takes no files once it is published, so they go into a draft.
      - run: |
          gh release create "$GITHUB_REF_NAME" files/* --draft --verify-tag --generate-notes
          gh release edit "$GITHUB_REF_NAME" --draft=false
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
