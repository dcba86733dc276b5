ARG PYTHON=python:3.11-slim-bookworm

FROM ${PYTHON} AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends g++ \
    && rm -rf /var/lib/apt/lists/*
RUN python -m venv /opt/tensaku
WORKDIR /source
# A layer of its own, so that the dictionary is not fetched again for every change to the source.
COPY requirements.lock ./
RUN /opt/tensaku/bin/pip install --no-cache-dir --constraint requirements.lock unidic-lite
COPY . .
RUN /opt/tensaku/bin/pip install --no-cache-dir --constraint requirements.lock .

FROM ${PYTHON}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home tensaku \
    && install -d -o tensaku -g tensaku -m 700 /data
COPY --from=build /opt/tensaku /opt/tensaku
ENV PATH=/opt/tensaku/bin:$PATH TENSAKU_HOME=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tensaku"]
CMD ["serve", "--host", "0.0.0.0"]
