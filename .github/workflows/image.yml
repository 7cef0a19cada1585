name: Image

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  compose:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - name: Build the image and bring everything up
        run: WEB_COUNT=2 WORKER_COUNT=2 deploy/up
      - name: Play a match
        run: |
          python3 -m venv .venv && .venv/bin/pip install --quiet httpx
          PYTHONPATH=backend .venv/bin/python -m tests.smoke "http://$(docker compose port web 8000)" >records.jsonl
          docker compose exec -T worker cardhall verify - <records.jsonl
      - name: Back up, restore, and come up again
        run: deploy/backup && deploy/restore backups/*.dump && deploy/up
      - name: Check Caddy's configuration
        run: CARDHALL_PUBLIC_URL=https://cards.example.org docker compose run --rm caddy caddy validate --config /etc/caddy/Caddyfile
      - if: failure()
        run: docker compose logs

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: compose
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v7
      - uses: docker/setup-qemu-action@v4
      - uses: docker/setup-buildx-action@v4
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - id: names
        uses: docker/metadata-action@v6
        with:
          images: ghcr.io/${{ github.repository }}
          tags: type=semver,pattern={{version}}
      - uses: docker/build-push-action@v7
        with:
          context: .
          platforms: linux/amd64,linux/arm64
          push: true
          tags: ${{ steps.names.outputs.tags }}
          labels: ${{ steps.names.outputs.labels }}
