# From the root of the repository: docker build -f controller/Dockerfile -t coloc-controller:0.2.0 .
# BASE is any image with a shell, Python 3.11 or newer, and pip.
ARG BASE=docker.io/library/python:3.13-slim

FROM $BASE AS dependencies
COPY pyproject.toml /src/
# The root is read-only when the controller runs, so whatever is not compiled now would be compiled at every start.
RUN python -m venv --without-pip /opt/coloc \
 && python -c 'import tomllib; print(*tomllib.load(open("/src/pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' >/src/requirements.txt \
 && python -m pip --python /opt/coloc/bin/python install --no-cache-dir --no-compile --requirement /src/requirements.txt \
 && python -m compileall -q --invalidation-mode unchecked-hash /opt/coloc/lib

FROM dependencies AS code
COPY README.md LICENSE /src/
COPY coloc /src/coloc
COPY plugin /src/plugin
COPY controller /src/controller
RUN python -m pip --python /opt/coloc/bin/python install --no-cache-dir --no-compile --no-deps --root /code /src \
 && python -m compileall -q --invalidation-mode unchecked-hash -s /code -p / /code

FROM $BASE
LABEL org.opencontainers.image.title=coloc-controller org.opencontainers.image.licenses=Apache-2.0
# Two layers, so that an upgrade usually pulls only the small one.
COPY --from=dependencies /opt/coloc /opt/coloc
COPY --from=code /code /
ENV PATH=/opt/coloc/bin:$PATH PYTHONUNBUFFERED=1
USER 65532:65532
EXPOSE 8080 9443
ENTRYPOINT ["coloc-controller"]
