FROM --platform=$BUILDPLATFORM python:3.13-slim AS engine
WORKDIR /source
COPY requirements/engine.txt requirements/
COPY scripts/engine-packages scripts/
RUN scripts/engine-packages pip frontend/.python

FROM --platform=$BUILDPLATFORM node:24-slim AS client
WORKDIR /source/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci --no-audit --no-fund
COPY --from=engine /source/frontend/.python .python
COPY backend/cardhall/games ../backend/cardhall/games
COPY frontend/ ./
RUN npm run build

FROM python:3.13-slim AS program
WORKDIR /source
COPY requirements/run.txt ./
RUN python -m venv /opt/cardhall && /opt/cardhall/bin/pip install --no-cache-dir --require-hashes -r run.txt
COPY pyproject.toml hatch_build.py README.md LICENSE ./
COPY backend/cardhall backend/cardhall
COPY --from=client /source/backend/cardhall/server/spa backend/cardhall/server/spa
RUN /opt/cardhall/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home cardhall && install -d -o cardhall -m 700 /data
COPY --from=program /opt/cardhall /opt/cardhall
ENV PATH=/opt/cardhall/bin:$PATH PYTHONUNBUFFERED=1 CARDHALL_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
CMD ["cardhall", "serve", "--host", "0.0.0.0"]
