# On a tag such as v1.2.3, builds the downloads and the Docker image, and publishes them as a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  downloads:
    strategy:
      matrix:
        system: [windows, linux]
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --privileged # The trials make namespaces and clean trees.
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(tr -dc 0-9. <version.txt)"
      - run: scripts/release ${{ matrix.system }}
      - run: scripts/try-downloads ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/dist/mazerace-*

  publish:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
      - run: scripts/image
      - uses: actions/download-artifact@v4
        with:
          path: build/dist
          merge-multiple: true
      - name: Publish the release, with the image as a file for docker load
        shell: bash
        working-directory: build/dist
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker save mazerace | gzip >"mazerace-${GITHUB_REF_NAME#v}-docker-x64.tar.gz"
          sha256sum mazerace-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file ../../CHANGELOG.md ./*
      - name: Push the image, if the repository's variable IMAGE names a place for it
        if: vars.IMAGE != ''
        env:
          IMAGE: ${{ vars.IMAGE }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
          ACCOUNT: ${{ vars.REGISTRY_USER || github.actor }}
        run: |
          docker login "${IMAGE%%/*}" --username "$ACCOUNT" --password-stdin <<<"$PASSWORD"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag mazerace "$IMAGE:$tag"
            docker push "$IMAGE:$tag"
          done
